## A picture that cannot be read

unread-no-board = その画像に盤面は見つからなかったよ。盤面だけを切り抜くか、自分で入力してね。
unread-several-boards = その画像には盤面が複数あるよ。調べたい盤面だけを切り抜くか、自分で入力してね。
unread-unsure-picture = その画像を正しく読み取れたか自信がないよ。盤面を確認するか、もっと近くて鮮明な画像を送ってね。
unread-impossible = { $cause }読み間違えていたら、盤面を直してね。
unread-bad-picture = { $cause ->
        [bytes] ファイルが{ $mebibytes } MiBを超えているよ。もっと小さい画像か、スクリーンショットを送ってね。
        [pixels] 画像が{ $megapixels }メガピクセルを超えているよ。もっと小さい画像か、スクリーンショットを送ってね。
        [memory] その画像は、今の空きメモリでは大きすぎて読めないよ。もっと小さい画像か、スクリーンショットを送ってね。
        [damaged] その画像は壊れているか、途中で切れているよ。もう一度送るか、スクリーンショットを送ってね。
       *[format] そのファイルは画像として開けないよ。PNG、JPEG、WebP、GIFのどれかを送ってね。
    }
