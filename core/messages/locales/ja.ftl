### Japanese, model-translated from en.ftl.

language-name = 日本語
list-last = { $first }と{ $rest }
list-more = { $first }、{ $rest }

## Cells and lines

cell-1 = 左上(1)
cell-2 = 上(2)
cell-3 = 右上(3)
cell-4 = 左(4)
cell-5 = 中央(5)
cell-6 = 右(6)
cell-7 = 左下(7)
cell-8 = 下(8)
cell-9 = 右下(9)
line-1 = 上の横列
line-2 = 真ん中の横列
line-3 = 下の横列
line-4 = 左の縦列
line-5 = 真ん中の縦列
line-6 = 右の縦列
line-7 = 1-5-9の斜めの列
line-8 = 3-5-7の斜めの列
mark-at = { $cell }番の{ $mark }
cell-description = { $cell }：{ $mark ->
        [X] X
        [O] O
       *[empty] 空き
    }{ $state ->
        [last] 、直前の手
        [line] 、そろった列のマス
        [vanishing] 、次に消えるマーク
       *[plain] {""}
    }

## Commands

command-ttt = 三目並べで遊ぶ、または盤面を解析する
command-play = ボットと対戦する
command-challenge = 相手を指名して、または先着1名に対戦を申し込む
command-resume = 進行中の対戦をここに再表示する
command-analyze = 盤面を解析する：どちらが勝つか、最善手とその理由
command-puzzle = 勝てる手、または負けを防ぐ唯一の手を探す
command-stats = 戦績とレートを表示する
command-top = ランキングを表示する
command-settings = ここでのボットの設定を変更する（管理者のみ）
command-forget = 自分のデータを消去する
command-help = かんたんガイド
menu-analyze = 盤面を解析
option-opponent = ボットの手の選び方
option-mark = 自分のマーク（Xが先手）
option-variant = 遊ぶルール
option-private = 対戦を自分だけに表示する
option-person = 誰にする？
option-board = 例：X.O/..X/... 省略すると複数行で入力できるフォームが開く
option-allow = 対戦を始められるチャンネルのリストに追加する
option-disallow = そのリストからチャンネルを外す
option-everywhere = すべてのチャンネルで対戦できるように戻す
option-model = 言語モデルの使用を許可するかどうか
option-time_limit = 応答のない相手に催促できるようになるまでの時間（分）
option-cooldown = 同じ人が次の対戦を始めるまでの待ち時間（秒）
option-language = 公開メッセージの言語

opponent-llm = 良くも悪くも言語モデルまかせ
opponent-coached = 最善手の中から選ぶ言語モデル
opponent-perfect = 決して負けず、罠も仕掛ける
opponent-easy = 見落としがある
opponent-medium = リーチは防ぐが、ダブルリーチには弱い
opponent-learner = ここでのすべての対戦から学ぶ
variant-classic = クラシック
variant-misere = ミゼール
variant-vanishing = 消えるマーク
rules-classic = 3つ並べたら勝ち
rules-misere = 3つ並べたら負け
rules-vanishing = 4つ目を置くと、自分の一番古いマークが消える

help-title = **三目並べ**
help-entry = { $name } – { $meaning }
help-opponents = **対戦相手**
help-variants = **ルール**
help-footer = まずは `/ttt play perfect o` を試してみよう。誰かが投稿した盤面を解析するには、そのメッセージのメニューから **盤面を解析** を選んでね。

## Buttons and the form

button-resign = 投了
button-cancel = キャンセル
button-hint = ヒント
button-again = もう一度遊ぶ
button-review = 振り返る
button-accept = 受ける
button-decline = 断る
button-withdraw = 取り下げる
button-nudge = 催促する
button-claim = 勝ちを確定
button-rematch = 再戦
button-give-up = あきらめる
button-next = 次の問題
button-back = 戻る
button-switch = { $mark }の番にする
button-play-on = ここから対戦
button-explore = 検討する
button-forget = データを消去
button-keep = 残す
form-title = 盤面を解析
form-label = 盤面
form-placeholder =
    X _ O
    _ _ X
    _ _ _
form-submit = 解析
form-unopened = フォームを開けなかったよ。もう一度試すか、コマンドの後ろに盤面を書いてね： /ttt analyze X.O/..X/...

## A game

name-bot = ボット（{ $opponent }）
name-forgotten = 誰か
game-heading = ❌ { $x } vs ⭕ { $o }
game-rules = **{ $variant }：** { $rules }。
game-no-model = 言語モデルが設定されていないので、 `perfect` が相手をするよ。
game-turn = { $mark } { $name } **あなたの番だよ。**
game-thinking = **モデルが考え中…** { $seconds }秒たっても打たなければ、どれかマスをクリックしてね。
game-nudged = まだいる？ { $name } が待っているよ。この催促から{ $minutes }分たつと、相手は勝ちを確定できるよ。
game-score = スコア： { $x } { $x_wins } – { $o_wins } { $o } （引き分け{ $draws }）
game-vanishing = ⌛ 次に消えるのは{ $marks }。
played-person = { $mark }は{ $cell }に打ったよ。
played-solver = ソルバーは{ $cell }に打ったよ。
played-model = モデルは{ $strategy ->
        [defensive] 守り
       *[offensive] 攻め
    }を選んで、{ $cell }に打ったよ。
played-reason = 💬 「{ $reason }」
played-learner = 学習ボットは{ $cell }に打ったよ。これまでの経験は{ $games }戦。
played-instead = { $why }ので、ソルバーが{ $cell }に打ったよ。
fallback-no-model = 言語モデルが未設定で `perfect` が代役をしている
fallback-not-allowed = ここでは言語モデルがオフになっている
fallback-timeout = モデルが時間切れになった
fallback-provider = モデルのサービスでエラーが起きた
fallback-invalid = モデルから使える答えが返ってこなかった
fallback-illegal = モデルが打てないマスを選んだ
fallback-resting = モデルが失敗続きで休んでいる
fallback-busy = モデルがほかの対戦で手いっぱいな
fallback-person-busy = モデルがあなたのほかの対戦で手いっぱいな
fallback-daily-cap = モデルが今日の手数を使い切った
fallback-person-daily-cap = あなたが今日使えるモデルの手数を使い切った
fallback-interrupted = モデルの思考が中断された
still-thinking = モデルはまだ考え中。もうすぐあなたの番だよ。
just-started = その対戦は始まったばかりだよ。見当たらなければ `/ttt resume` を使ってね。
resume-none = ここに進行中の対戦はないよ。 `/ttt play` で始めよう。
resume-more = ほかに、もっと前からの進行中の対戦が{ $count }件あるよ。表示中の対戦を終えるか投了してから、もう一度 `/ttt resume` を使ってね。
hint = 💡 { $why }

result-line = 🏆 **勝者：** { $winner } （{ $lines }が完成）
result-own-line = 🏆 **勝者：** { $winner } （{ $loser } が{ $lines }をそろえたため）
result-resigned = 🏆 **勝者：** { $winner } （{ $loser } が投了）
result-time = 🏆 **勝者：** { $winner } （{ $loser } が時間切れ）
result-draw = 🤝 **引き分け。**
result-draw-limit = 🤝 **引き分け：** 同じ局面が3回、または60手に到達。
result-cancelled = **キャンセルしたよ。** この対戦はノーカウント。
result-hints = ヒントの使用：{ $count }回
result-practice = 指定の局面から始めたので、この対戦はノーカウント。
result-rating = { $name } のレート：{ $before } → { $after }
result-unrated = レート対象外：この2人の今日のレート戦は上限に達しているよ。
result-rematch = { $name } が再戦を希望しているよ。

challenge-to = { $invited } へ： { $challenger } から三目並べの挑戦状！受けるなら1時間以内にどうぞ。
challenge-open = { $challenger } が三目並べの相手を募集中！1時間以内に最初に受けた人が対戦できるよ。
challenge-declined = { $invited } は { $challenger } からの挑戦を断ったよ。
challenge-cancelled = { $challenger } は挑戦を取り下げたよ。
challenge-lapsed = { $challenger } からの挑戦は期限切れ。 `/ttt challenge` で新しく申し込もう。

## Analysis

prospect-win = { $winner }が{ $moves }手で勝ち
prospect-draw = 引き分け
verdict-draw = 最善を尽くせば引き分け
verdict-won = { $winner }の勝ち
verdict-drawn = 引き分けで終了
outcome-win = { $moves }手で勝ち
outcome-draw = 引き分け
outcome-loss = { $moves }手で負け

why-wins = { $mark }は{ $cell }に打てば{ $lines }がそろい、その場で勝ち。
why-blocks = { $mark }は{ $cell }に打って、{ $rival }が狙う{ $lines }をふさぐ。
why-forks = { $mark }は{ $cell }に打ってダブルリーチ。
why-stops-fork = { $rival }には{ $cells }でダブルリーチの狙いがある。{ $mark }は{ $cell }に打ってそれを防ぐ。
why-quiet = { $mark }は{ $cell }に打つ。
why-still-loses = そのあと{ $rival }は{ $cells }で勝てる。
why-two-threats = これで{ $mark }は{ $cells }のどこでも勝てる形になり、{ $rival }は1つしか防げない。
why-one-threat = これで{ $lines }がリーチになり、{ $rival }は{ $cell }で受けるしかない。
why-over-line = 対戦終了：{ $mark }が{ $lines }をそろえた。
why-over-full = 盤面が埋まり、どちらも列をそろえていない。
why-over-limit = 同じ局面が3回現れたか、60手に達した。
worth-win = 相手が最善の受けをしても、{ $mark }が{ $moves }手で勝つ。
worth-loss = 相手が最善を尽くせばどの手でも負けで、これより長く粘れる手もない。
worth-any-draw = 最善を尽くせば、ここではどの手も勝ちにも負けにもならない。
worth-only-draw = 引き分けを保てるのはこの手だけ。
worth-draw = 引き分けを保てる手は{ $count }通りあり、これはその1つ。

analysis-heading = **{ $verdict }。** { $mark }の番。
analysis-over = **{ $verdict }。**
analysis-last-board = テキストに盤面が{ $count }個あり、これはその最後のもの。
analysis-assumed = マークが同数なので、{ $mark }の番とみなした。
analysis-best = **最善手：{ $cell }。** { $why }
analysis-threat = **リーチ：** { $mark }はあと{ $cell }だけで{ $lines }がそろう。
analysis-forks = **ダブルリーチ：** { $mark }は{ $cells }で、2つのリーチを同時にかけられる。
analysis-their-forks = **ダブルリーチ：** もし{ $mark }の番なら、{ $cells }で2つのリーチを同時にかけられる。
analysis-moves = **すべての手：** { $moves }
analysis-worth = { $cells }：{ $outcome }
analysis-line = **最善の手順：** { $line }
analysis-alt = 三目並べの盤面（上の段から順に）：{ $rows }。{ $facts }
played-here = **このボットでの実戦** （回転・反転を含む）：
played-here-games = { $mark }が{ $cell }に打ったのは{ $count }戦で、勝ち{ $won }%、負け{ $lost }%。
played-here-times = { $mark }が{ $cell }に打ったのは{ $count }回で、勝ち{ $won }%、負け{ $lost }%。

## Review and puzzles

review-heading = **振り返り：** ❌ { $x } vs ⭕ { $o }
review-decided = **{ $number }手目が勝負の分かれ目。** { $mark }は{ $cell }に打った。この手から先、双方が最善を尽くすと{ $prospect }。
review-turned = **{ $number }手目が最後のミス。** { $mark }は{ $cell }に打った。この手から先、双方が最善を尽くすと{ $prospect }。
review-better = **より良い手：** { $why }
review-flawless = 勝ちや引き分けを逃した手はなかった。
review-from-the-start = 勝負は最初から決まっていた。双方が最善を尽くすと{ $prospect }。
review-unfinished = 対戦は途中で終了。そこから双方が最善を尽くすと{ $prospect }。
review-move = { $number }. { $mark } { $cell } – { $grade }{ $by ->
        [model] {" "}· モデル
        [solver] {" "}· ソルバー
        [learner] {" "}· 学習ボット
       *[person] {""}
    }
grade-best = 最善手
grade-slower-win = 遠回りの勝ち（最善は{ $better }）
grade-missed-win = 勝ちを逃す手（最善は{ $better }）
grade-losing-move = 負けになる手（最善は{ $better }）
grade-faster-loss = 負けを早める手（{ $better }のほうが長く粘れる）
review-alt = 対戦のリプレイ：{ $moves }

puzzle-win = 🧩 { $name } ： **{ $mark }の番。** { $moves }手で勝とう。
puzzle-draw = 🧩 { $name } ： **{ $mark }の番。** 負けを防げる手は1つだけ。
puzzle-right = ここまでは正解。最後まで打ってみよう。
puzzle-solved = ✅ **正解！**
puzzle-refuted = **{ $cell }は不正解。** この手から先、双方が最善を尽くすと{ $prospect }：{ $line }
puzzle-answer = **答え：** { $why }
puzzle-streak = 連続正解：{ $streak }（最高{ $best }）

## Pictures

picture-turn = { $mark } to move
picture-over = Game over
picture-win = Win in { $moves }
picture-draw = Draw
picture-loss = Loss in { $moves }
picture-best = best move
picture-threat = threat
picture-vanishes = next out
picture-move = { $number }. { $mark } plays { $cell }
picture-grade = { $grade ->
       *[best] best
        [slower-win] slower win
        [missed-win] missed win
        [losing-move] losing move
        [faster-loss] faster loss
    }

## Records, settings and erasure

stats-heading = { $name } **の戦績**
stats-none = { $name } がここで終えた対戦はまだないよ。
stats-people = プレイヤー
stats-record = 対 { $rival } ：{ $wins }勝{ $losses }敗{ $draws }分 · 連勝{ $streak }（最高{ $best_streak }）
stats-rating = レート（{ $variant }）： **{ $points }** （{ $games }戦）
stats-best-moves = 最善手率：{ $percent }%（{ $moves }手中）
stats-puzzles = パズル：{ $tried }問中{ $wins }問正解 · 連続正解{ $streak }（最高{ $best_streak }）
top-heading = **ランキング：{ $variant }**
top-row = **{ $rank }.** { $name } – { $points }（{ $games }戦）
top-empty = ここでレート戦を{ $games }戦した人はまだいないよ。 `/ttt challenge` で始めよう。
top-unlisted = { $name } はレート戦をあと{ $games }戦するとランキングの対象になるよ。

settings-title = **設定**
settings-saved = **設定を保存したよ**
settings-channels = チャンネル (`allow`, `disallow`, `everywhere`)： { $channels }
settings-everywhere = すべて
settings-opponent = デフォルトの対戦相手 (`opponent`)： { $opponent }
settings-model = 言語モデル (`model`)： { $state ->
       *[on] 許可
        [off] オフ
        [absent] ホストが未設定
    }
settings-time-limit = 催促できるまでの時間 (`time_limit`)： { $minutes }分
settings-cooldown = 同じ人が次の対戦を始めるまでの待ち時間 (`cooldown`)： { $seconds }秒
settings-language = 言語 (`language`)： { $language }
settings-how = 変更するには項目名を指定してね： `/ttt settings cooldown 30`

forget-question = このプラットフォーム全体で、あなたの戦績、レート、過去の対戦とのひも付けを消去し、進行中の対戦は投了になるよ。 **元には戻せないよ。**
forget-done = データを消去したよ。投稿済みのメッセージはチャンネルに残るよ。
forget-kept = 何も消去していないよ。

## Refusals

refused-unknown-game = その対戦はもう残っていないよ。未完了の対戦は30日後に消去されるんだ。 `/ttt play` で新しく始めよう。
refused-unknown-button = そのボタンはわからないよ。 `/ttt play` で新しい対戦を始めよう。
refused-unknown-command = 「{ $word }」というコマンドはないよ。 `/ttt help` を見てね。
refused-unknown-word = そこにある「{ $word }」の意味がわからないよ。使い方： { $usage }
refused-given-twice = { $option } が複数指定されているよ。使い方： { $usage }
refused-unknown-person = 「{ $name }」が見つからないよ。@ を入力して、リストから選んでね。
refused-not-your-board = その盤面は { $owner } のものだよ。 `/ttt play` で自分の対戦を始めよう。
refused-not-your-game = それは { $x } と { $o } の対戦だよ。 `/ttt challenge` で自分の対戦を始めよう。
refused-not-your-turn = 今はあなたの番じゃないよ。あなたのマークは{ $mark }。
refused-cell-taken = { $cell }番のマスは埋まっているよ。数字の出ているマスを選んでね。
refused-game-over = その対戦は終わっているので、もう打てないよ。
refused-too-late-to-cancel = もう打ったあとなので、できるのは投了だけだよ。
refused-no-help = 自分の対戦は、進行中は手助けできないよ。終わったら解析できるよ。
refused-nothing-to-review = 振り返れるのは、1手以上打って終了した対戦だけだよ。
refused-needs-order = { $variant } の局面はマークを置いた順番で変わるから、盤面だけでは分からないよ。対戦のメッセージで「盤面を解析」を使ってね。
refused-challenge-self = 自分には挑戦できないよ。 `/ttt puzzle` か、名前なしの `/ttt challenge` を試してね。
refused-challenge-bot = ボットは挑戦を受けないよ。私と対戦するなら `/ttt play` を使ってね。
refused-challenge-unseen = ここでは挑戦がほかの人に見えないよ。私が全員向けに投稿できるチャンネルか、 `/ttt play` を使ってね。
refused-own-challenge = それは自分の挑戦だよ。返事を待つか、取り下げてね。
refused-not-your-challenge = 挑戦を取り下げられるのは、申し込んだ本人だけだよ。
refused-not-invited = その挑戦は { $invited } 宛てだよ。 `/ttt challenge` で自分から申し込もう。
refused-already-accepted = その挑戦はもう受けた人がいるよ。 `/ttt challenge` で自分から申し込もう。
refused-your-own-turn = あなたの番だよ。マスを選んでね。
refused-too-soon-to-nudge = 相手にはまだ時間があるよ。あと{ $minutes }分で催促できるよ。
refused-already-nudged = もう催促済みだよ。催促から2分たつと勝ちを確定できるよ。
refused-too-soon-to-claim = 相手にはまだ時間があるよ。あと{ $seconds }秒で勝ちを確定できるよ。
refused-rival-gone = 相手はもういないよ。 `/ttt challenge` で別の相手を探そう。
refused-cooldown = ここでは次の対戦まで待ち時間があるよ。{ $seconds }秒後にもう一度試してね。
refused-wrong-channel = ここで対戦できるのは { $channels } だよ。
refused-not-a-manager = 設定を使えるのは、このサーバーやワークスペースの管理者だけだよ。
refused-last-channel = それだとリストにチャンネルがなくなるよ。先に `allow` で別のチャンネルを追加するか、 `everywhere` を使ってね。
refused-no-channel-list = 今はすべてのチャンネルで対戦できるから、外すリストがないよ。使いたいチャンネルを `allow` で追加すると、それ以外は対象外になるよ。
refused-too-many-channels = リストに入るチャンネルは{ $limit }個までだよ。先に `disallow` で1つ外すか、 `everywhere` を使ってね。
refused-not-your-question = その確認はほかの人宛てだよ。自分のデータを消去するには `/ttt forget` を使ってね。
refused-flood = 一度に操作が多すぎたよ。数秒後にもう一度試してね。
refused-restarting = ただいま再起動中。対戦は無事なので、少ししてからもう一度試してね。
trouble-database = 今はデータベースにつながらないよ。何も失われていないので、少ししてからもう一度試してね。
trouble-unexpected = こちらで問題が起きたよ。対戦は無事なので、もう一度試してね。続くようならボットのホストに知らせてね。

## The local chat's page

talk-play = 遊ぼう, あそぼう, 遊ぼうよ, 対戦しよう, 勝負しよう, やろう, 対戦, プレイ, 新しいゲーム
talk-tip = 「遊ぼう」と話しかけるか、盤面を貼り付けるか、 `/ttt help` と入力してね。
page-title = 三目並べ
page-subtitle = ローカルチャット
page-welcome = ボットと対戦したり、盤面を貼り付けて解析したりできるよ。タブをもう1つ開くと、2人目として参加できるよ。
page-you = あなたの名前
page-name-rule = 英数字、ドット、ハイフンで24文字まで
page-input = 「遊ぼう」と話す、盤面を貼る、または / を入力
page-send = 送信
page-private = あなただけに表示
page-offline = ボットから応答がないよ。再接続中…
page-board = 盤面
page-suggestions = 候補

## Unreadable boards

board-error = { $cause }読み取れる盤面の例： `X.O/..X/...`
board-too-long = テキストが{ $limit }文字を超えているよ。盤面だけを送ってね。
board-no-board = そのテキストに盤面は見つからなかったよ。
board-cell-count = その盤面は9マスではなく{ $count }マスだよ。
board-size = その盤面は3×3ではなく{ $rows }×{ $columns }だよ。
board-ragged = 行の長さがそろっていないので、どのマスが空きかわからないよ。
board-unknown-symbols = どの記号がXでどれがOかわからないよ。
board-ambiguous = そのテキストは複数の盤面に読めてしまうよ。
board-counts = 実際の対戦ではありえない盤面だよ。交互に打つはずなのに、Xが{ $x }個、Oが{ $o }個あるよ。
board-two-winners = 実際の対戦ではありえない盤面だよ。両方とも列がそろっているよ。
board-moved-after-win = 実際の対戦ではありえない盤面だよ。{ $winner }が勝ったあとに{ $loser }が打っているよ。
board-wrong-turn = { $mark }は打ったばかりなので、{ $mark }の番にはならないよ。
board-unclear-turn = テキストではXとOの両方の番になっているよ。どちらか1つにしてね。
