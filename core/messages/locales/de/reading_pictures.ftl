## A picture that cannot be read

unread-no-board = Ich habe in dem Bild kein Brett gefunden. Schneide es auf das Brett zu oder gib das Brett selbst ein.
unread-several-boards = Das Bild zeigt mehr als ein Brett. Schneide es auf das gemeinte zu oder gib das Brett selbst ein.
unread-unsure-picture = Ich bin nicht sicher, ob ich das Bild richtig gelesen habe. Prüf das Brett oder schick ein näheres oder schärferes Bild.
unread-impossible = { $cause } Falls ich das Bild falsch gelesen habe, korrigiere das Brett.
unread-bad-picture = { $cause ->
        [bytes] Die Datei ist größer als { $mebibytes } MiB. Schick ein kleineres Bild oder einen Screenshot davon.
        [pixels] Das Bild hat mehr als { $megapixels } Megapixel. Schick ein kleineres oder einen Screenshot davon.
        [memory] Das Bild ist zu groß für meinen freien Speicher. Schick ein kleineres oder einen Screenshot davon.
        [damaged] Das Bild ist beschädigt oder unvollständig. Schick es noch einmal oder einen Screenshot davon.
       *[format] Die Datei ist kein Bild, das ich öffnen kann. Schick ein PNG, JPEG, WebP oder GIF.
    }
