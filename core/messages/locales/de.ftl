### German, model-translated from en.ftl.

language-name = Deutsch
list-last = { $first } und { $rest }
list-more = { $first }, { $rest }

## Cells and lines

cell-1 = die Ecke oben links (1)
cell-2 = das obere Randfeld (2)
cell-3 = die Ecke oben rechts (3)
cell-4 = das linke Randfeld (4)
cell-5 = die Mitte (5)
cell-6 = das rechte Randfeld (6)
cell-7 = die Ecke unten links (7)
cell-8 = das untere Randfeld (8)
cell-9 = die Ecke unten rechts (9)
line-1 = die obere Reihe
line-2 = die mittlere Reihe
line-3 = die untere Reihe
line-4 = die linke Spalte
line-5 = die mittlere Spalte
line-6 = die rechte Spalte
line-7 = die Diagonale 1-5-9
line-8 = die Diagonale 3-5-7
mark-at = { $mark } auf { $cell }
cell-description = { $cell }: { $mark ->
        [X] X
        [O] O
       *[empty] leer
    }{ $state ->
        [last] , letzter Zug
        [line] , Teil der Dreierreihe
        [vanishing] , verschwindet als Nächstes
       *[plain] {""}
    }

## Commands

command-ttt = Tic-Tac-Toe spielen oder ein Brett analysieren lassen
command-play = Eine Partie gegen den Bot spielen
command-challenge = Eine Person herausfordern – oder wer zuerst annimmt, spielt
command-resume = Deine offenen Partien hier erneut posten
command-analyze = Ein Brett analysieren: wer gewinnt, der beste Zug und warum
command-puzzle = Den Gewinnzug finden oder den einzigen Zug, der die Partie rettet
command-stats = Bilanz und Wertung anzeigen
command-top = Die Rangliste anzeigen
command-settings = Die Einstellungen des Bots hier ändern (nur mit Verwaltungsrechten)
command-forget = Deine Daten löschen
command-help = Eine kurze Anleitung
menu-analyze = Brett analysieren
option-opponent = Wie der Bot seine Züge wählt
option-mark = Dein Zeichen; X beginnt
option-variant = Nach welchen Regeln gespielt wird
option-private = Die Partie nur dir anzeigen
option-person = Wer?
option-board = Zum Beispiel X.O/..X/... Ohne Angabe öffnet sich ein Formular für mehrere Zeilen
option-allow = Einen Kanal zur Liste derer hinzufügen, in denen Partien starten dürfen
option-disallow = Einen Kanal von dieser Liste streichen
option-everywhere = Partien wieder in allen Kanälen erlauben
option-model = Ob das Sprachmodell verwendet werden darf
option-time_limit = Minuten ohne Zug, bis jemand angestupst werden darf
option-cooldown = Sekunden, die eine Person zwischen neuen Partien wartet
option-language = Die Sprache öffentlicher Nachrichten

opponent-llm = ein Sprachmodell, mit allen Stärken und Schwächen
opponent-coached = ein Sprachmodell, das unter den besten Zügen wählt
opponent-perfect = verliert nie und stellt Fallen
opponent-easy = übersieht manches
opponent-medium = blockt, tappt aber in Zwickmühlen
opponent-learner = lernt aus jeder Partie, die hier gespielt wird
variant-classic = Klassisch
variant-misere = Misère
variant-vanishing = Verschwinden
rules-classic = drei in einer Reihe gewinnen
rules-misere = drei in einer Reihe verlieren
rules-vanishing = dein viertes Zeichen entfernt dein ältestes

help-title = **Tic-Tac-Toe**
help-entry = { $name } – { $meaning }
help-opponents = **Gegner**
help-variants = **Varianten**
help-footer = Probier mal `/ttt play perfect o`. Um ein gepostetes Brett zu analysieren, wähle im Menü der Nachricht **Brett analysieren**.

## Buttons and the form

button-resign = Aufgeben
button-cancel = Abbrechen
button-hint = Tipp
button-again = Noch mal spielen
button-review = Auswertung
button-accept = Annehmen
button-decline = Ablehnen
button-withdraw = Zurückziehen
button-nudge = Anstupsen
button-claim = Sieg beanspruchen
button-rematch = Revanche
button-give-up = Aufgeben
button-next = Nächstes Rätsel
button-back = Zurück
button-switch = { $mark } am Zug
button-play-on = Ab hier weiterspielen
button-explore = Erkunden
button-forget = Meine Daten löschen
button-keep = Behalten
form-title = Brett analysieren
form-label = Dein Brett
form-placeholder =
    X _ O
    _ _ X
    _ _ _
form-submit = Analysieren
form-unopened = Das Formular hat sich nicht geöffnet. Versuch es noch mal oder schreib das Brett hinter den Befehl: /ttt analyze X.O/..X/...

## A game

name-bot = Bot ({ $opponent })
name-forgotten = Unbekannt
game-heading = ❌ { $x } gegen ⭕ { $o }
game-rules = **{ $variant }:** { $rules }.
game-no-model = Es ist kein Sprachmodell eingerichtet, daher spielt `perfect`.
game-turn = { $mark } **Du bist dran,** { $name }.
game-thinking = **Das Modell denkt nach…** Hat es nach { $seconds } s nicht gezogen, klick auf ein beliebiges Feld.
game-nudged = Noch da? { $name } wartet und darf { $minutes } Minuten nach diesem Anstupser den Sieg beanspruchen.
game-score = Spielstand: { $x } { $x_wins } – { $o_wins } { $o }, { $draws } Remis
game-vanishing = ⌛ Als Nächstes weg: { $marks }.
played-person = { $mark } hat { $cell } genommen.
played-solver = Der Solver hat { $cell } genommen.
played-model = Das Modell wollte { $strategy ->
        [defensive] defensiv
       *[offensive] offensiv
    } spielen und hat { $cell } genommen.
played-reason = 💬 „{ $reason }“
played-learner = Der Lernbot hat { $cell } genommen. Er hat bisher { $games ->
        [one] 1 Partie
       *[other] { $games } Partien
    } gesehen.
played-instead = Der Solver hat { $cell } genommen, weil { $why }.
fallback-no-model = kein Sprachmodell eingerichtet ist und `perfect` einspringt
fallback-not-allowed = das Sprachmodell hier ausgeschaltet ist
fallback-timeout = dem Modell die Zeit ausgegangen ist
fallback-provider = der Dienst des Modells versagt hat
fallback-invalid = das Modell keine brauchbare Antwort gegeben hat
fallback-illegal = das Modell ein Feld gewählt hat, das es nicht nehmen durfte
fallback-resting = das Modell immer wieder ausfällt und eine Pause macht
fallback-busy = das Modell mit anderen Partien beschäftigt ist
fallback-person-busy = das Modell mit deinen anderen Partien beschäftigt ist
fallback-daily-cap = das Modell seine Züge für heute aufgebraucht hat
fallback-person-daily-cap = du deine Modellzüge für heute aufgebraucht hast
fallback-interrupted = der Zug des Modells unterbrochen wurde
still-thinking = Das Modell denkt noch nach. Du bist gleich dran.
just-started = Diese Partie hat gerade begonnen. Falls du sie nicht siehst, nutze `/ttt resume`.
resume-none = Du hast hier keine offene Partie. Starte eine mit `/ttt play`.
resume-more = Du hast außerdem { $count ->
        [one] 1 ältere offene Partie
       *[other] { $count } ältere offene Partien
    }. Spiel die angezeigten zu Ende oder gib sie auf und nutze dann noch mal `/ttt resume`.
hint = 💡 { $why }

result-line = 🏆 **Sieg für** { $winner } durch { $lines }.
result-own-line = 🏆 **Sieg für** { $winner }, da { $loser } { $lines } vervollständigt hat.
result-resigned = 🏆 **Sieg für** { $winner }, da { $loser } aufgegeben hat.
result-time = 🏆 **Sieg für** { $winner }, da { $loser } die Zeit überschritten hat.
result-draw = 🤝 **Remis.**
result-draw-limit = 🤝 **Remis:** dreimal dieselbe Stellung oder 60 Züge.
result-cancelled = **Abgebrochen.** Diese Partie zählt nicht.
result-hints = { $count ->
        [one] 1 Tipp wurde
       *[other] { $count } Tipps wurden
    } genutzt.
result-practice = Diese Partie begann mit einer vorgegebenen Stellung und zählt daher nicht.
result-rating = Wertung von { $name }: { $before } → { $after }
result-unrated = Nicht gewertet: Ihr beide habt eure gewerteten Partien für heute schon gespielt.
result-rematch = { $name } möchte eine Revanche.

challenge-to = { $invited }, { $challenger } fordert dich zu Tic-Tac-Toe heraus. Du hast eine Stunde Zeit, um anzunehmen.
challenge-open = { $challenger } fordert alle zu Tic-Tac-Toe heraus. Wer innerhalb einer Stunde zuerst annimmt, spielt.
challenge-declined = { $invited } hat die Herausforderung von { $challenger } abgelehnt.
challenge-cancelled = { $challenger } hat die Herausforderung zurückgezogen.
challenge-lapsed = Die Herausforderung von { $challenger } ist abgelaufen. Starte eine neue mit `/ttt challenge`.

## Analysis

prospect-win = { $winner } gewinnt in { $moves ->
        [one] 1 Zug
       *[other] { $moves } Zügen
    }
prospect-draw = Die Partie endet remis
verdict-draw = Remis bei bestem Spiel
verdict-won = { $winner } hat gewonnen
verdict-drawn = Die Partie ist remis
outcome-win = Sieg in { $moves }
outcome-draw = Remis
outcome-loss = Verlust in { $moves }

why-wins = { $mark } nimmt { $cell }, vervollständigt { $lines } und gewinnt sofort.
why-blocks = { $mark } nimmt { $cell } und versperrt { $rival } damit { $lines }.
why-forks = { $mark } nimmt { $cell } – eine Zwickmühle.
why-stops-fork = { $rival } könnte über { $cells } eine Zwickmühle aufbauen; { $mark } nimmt { $cell } und verhindert das.
why-quiet = { $mark } nimmt { $cell }.
why-still-loses = { $rival } kann dann über { $cells } gewinnen.
why-two-threats = Danach droht { $mark }, über { $cells } zu gewinnen, und { $rival } kann nur eines dieser Felder blocken.
why-one-threat = Das droht, { $lines } zu vervollständigen, also muss { $rival } { $cell } nehmen.
why-over-line = Die Partie ist vorbei: { $mark } hat { $lines } vervollständigt.
why-over-full = Das Brett ist voll, und keine Seite hat drei in einer Reihe.
why-over-limit = Dieselbe Stellung kam dreimal vor, oder es wurden 60 Züge gespielt.
worth-win = { $mark } gewinnt bei bester Verteidigung in { $moves ->
        [one] 1 Zug
       *[other] { $moves } Zügen
    }.
worth-loss = Bei bestem Gegenspiel rettet kein Zug die Partie, und keiner hält länger durch.
worth-any-draw = Bei bestem Spiel führt hier kein Zug zu Sieg oder Niederlage.
worth-only-draw = Nur dieser Zug hält das Remis.
worth-draw = Das ist einer von { $count } Zügen, die das Remis halten.

analysis-heading = **{ $verdict }.** { $mark } ist am Zug.
analysis-over = **{ $verdict }.**
analysis-last-board = Der Text enthält { $count } Bretter; dies ist das letzte.
analysis-assumed = Beide haben gleich viele Zeichen, daher nehme ich an, dass { $mark } am Zug ist.
analysis-best = **Bester Zug: { $cell }.** { $why }
analysis-threat = **Drohung:** { $mark } braucht nur noch { $cell }, um { $lines } zu vervollständigen.
analysis-forks = **Zwickmühle:** { $mark } kann über { $cells } zwei Drohungen auf einmal aufstellen.
analysis-their-forks = **Zwickmühle:** Wäre { $mark } am Zug, könnte { $mark } über { $cells } zwei Drohungen auf einmal aufstellen.
analysis-moves = **Alle Züge:** { $moves }
analysis-worth = { $cells }: { $outcome }
analysis-line = **Beste Zugfolge:** { $line }
analysis-alt = Ein Tic-Tac-Toe-Brett, Reihe für Reihe: { $rows }. { $facts }
played-here = **Bei diesem Bot gespielt,** samt Drehungen und Spiegelungen:
played-here-games = { $mark } hat { $cell } in { $count ->
        [one] 1 Partie
       *[other] { $count } Partien
    } genommen, { $won } % gewonnen und { $lost } % verloren.
played-here-times = { $mark } hat { $cell } { $count ->
        [one] einmal
       *[other] { $count }-mal
    } genommen, { $won } % gewonnen und { $lost } % verloren.

## Review and puzzles

review-heading = **Auswertung:** ❌ { $x } gegen ⭕ { $o }
review-decided = **Zug { $number } hat die Partie entschieden.** { $mark } hat { $cell } genommen; bei bestem Spiel gilt ab diesem Zug: { $prospect }.
review-turned = **Zug { $number } war der letzte Fehler.** { $mark } hat { $cell } genommen; bei bestem Spiel gilt ab diesem Zug: { $prospect }.
review-better = **Besser:** { $why }
review-flawless = Kein Zug hat einen Sieg oder ein Remis verschenkt.
review-from-the-start = Die Partie war von Anfang an entschieden. Bei bestem Spiel gilt: { $prospect }.
review-unfinished = Die Partie endete vorzeitig. Bei bestem Spiel gilt ab dort: { $prospect }.
review-move = { $number }. { $mark } { $cell } – { $grade }{ $by ->
        [model] {" "}· Modell
        [solver] {" "}· Solver
        [learner] {" "}· Lernbot
       *[person] {""}
    }
grade-best = bester Zug
grade-slower-win = langsamerer Sieg (am besten: { $better })
grade-missed-win = Sieg verpasst (am besten: { $better })
grade-losing-move = Verlustzug (am besten: { $better })
grade-faster-loss = verliert schneller ({ $better } hält länger durch)
review-alt = Die Partie in der Wiederholung: { $moves }

puzzle-win = 🧩 { $name }: **{ $mark } zieht und gewinnt** in { $moves } Zügen.
puzzle-draw = 🧩 { $name }: **{ $mark } ist am Zug.** Nur ein Zug rettet die Partie.
puzzle-right = Bisher richtig. Spiel es zu Ende.
puzzle-solved = ✅ **Gelöst!**
puzzle-refuted = **Nicht { $cell }.** Bei bestem Spiel gilt ab diesem Zug: { $prospect } ({ $line })
puzzle-answer = **Die Lösung:** { $why }
puzzle-streak = Serie: { $streak } (Rekord: { $best })

## Pictures

picture-turn = { $mark } am Zug
picture-over = Partie beendet
picture-win = Sieg in { $moves }
picture-draw = Remis
picture-loss = Verlust in { $moves }
picture-best = bester Zug
picture-threat = Drohung
picture-vanishes = gleich weg
picture-move = { $number }. { $mark } setzt auf { $cell }
picture-grade = { $grade ->
       *[best] bester Zug
        [slower-win] langsamerer Sieg
        [missed-win] Sieg verpasst
        [losing-move] Verlustzug
        [faster-loss] verliert schneller
    }

## Records, settings and erasure

stats-heading = **Bilanz von** { $name }
stats-none = { $name } hat hier noch keine Partie beendet.
stats-people = Menschen
stats-record = Gegen { $rival }: { $wins } gewonnen, { $losses } verloren, { $draws } remis · Siegesserie { $streak } (Rekord: { $best_streak })
stats-rating = Wertung, { $variant }: **{ $points }** nach { $games ->
        [one] 1 Partie
       *[other] { $games } Partien
    }
stats-best-moves = Beste Züge: { $percent } % von { $moves }
stats-puzzles = Rätsel: { $wins } von { $tried } gelöst · Serie { $streak } (Rekord: { $best_streak })
top-heading = **Rangliste: { $variant }**
top-row = **{ $rank }.** { $name } – { $points } ({ $games } Partien)
top-empty = Hier hat noch niemand { $games } gewertete Partien. Starte eine mit `/ttt challenge`.
top-unlisted = { $name } braucht noch { $games ->
        [one] 1 gewertete Partie
       *[other] { $games } gewertete Partien
    } für die Rangliste.

settings-title = **Einstellungen**
settings-saved = **Einstellungen gespeichert**
settings-channels = Kanäle (`allow`, `disallow`, `everywhere`): { $channels }
settings-everywhere = alle
settings-opponent = Standardgegner (`opponent`): { $opponent }
settings-model = Sprachmodell (`model`): { $state ->
       *[on] erlaubt
        [off] ausgeschaltet
        [absent] vom Host nicht eingerichtet
    }
settings-time-limit = Zeit bis zum Anstupsen (`time_limit`): { $minutes } min
settings-cooldown = Wartezeit zwischen neuen Partien einer Person (`cooldown`): { $seconds } s
settings-language = Sprache (`language`): { $language }
settings-how = Zum Ändern nenne die Einstellung: `/ttt settings cooldown 30`.

forget-question = Das löscht deine Bilanzen, deine Wertungen und deine Verknüpfung mit früheren Partien, überall auf dieser Plattform, und gibt deine offenen Partien auf. **Das lässt sich nicht rückgängig machen.**
forget-done = Deine Daten sind gelöscht. Bereits gepostete Nachrichten bleiben in ihren Kanälen.
forget-kept = Es wurde nichts gelöscht.

## Refusals

refused-unknown-game = Diese Partie habe ich nicht mehr; unbeendete werden nach 30 Tagen gelöscht. Starte eine neue mit `/ttt play`.
refused-unknown-button = Diesen Button kenne ich nicht. Starte eine neue Partie mit `/ttt play`.
refused-unknown-command = Den Befehl „{ $word }“ gibt es nicht. Siehe `/ttt help`.
refused-unknown-word = „{ $word }“ verstehe ich an dieser Stelle nicht. So geht es: { $usage }
refused-given-twice = Du hast { $option } mehr als einmal angegeben. So geht es: { $usage }
refused-unknown-person = Ich kann „{ $name }“ nicht finden. Tippe @ und wähle die Person aus der Liste.
refused-not-your-board = Dieses Brett gehört { $owner }. Starte dein eigenes mit `/ttt play`.
refused-not-your-game = Diese Partie spielen { $x } und { $o }. Starte deine eigene mit `/ttt challenge`.
refused-not-your-turn = Du bist nicht dran. Du spielst { $mark }.
refused-cell-taken = Feld { $cell } ist besetzt. Wähle eines mit einer Zahl.
refused-game-over = Diese Partie ist vorbei, es gibt also keinen Zug mehr.
refused-too-late-to-cancel = Du hast schon gezogen und kannst daher nur noch aufgeben.
refused-no-help = Solange deine Partie läuft, gibt es dafür keine Hilfe. Danach kannst du sie analysieren lassen.
refused-nothing-to-review = Auswerten lässt sich nur eine beendete Partie mit mindestens einem Zug.
refused-needs-order = Eine { $variant }-Stellung hängt von der Reihenfolge der Zeichen ab, die ein Brett nicht zeigt. Nutze „Brett analysieren“ an der Nachricht der Partie.
refused-challenge-self = Du kannst dich nicht selbst herausfordern. Probier `/ttt puzzle` oder `/ttt challenge` ohne Namen.
refused-challenge-bot = Bots nehmen keine Herausforderungen an. Gegen mich spielst du mit `/ttt play`.
refused-challenge-unseen = Hier würde niemand sonst eine Herausforderung sehen. Nutze einen Kanal, in dem ich für alle posten darf, oder `/ttt play`.
refused-own-challenge = Das ist deine eigene Herausforderung. Warte auf eine Antwort oder zieh sie zurück.
refused-not-your-challenge = Nur wer herausgefordert hat, kann die Herausforderung zurückziehen.
refused-not-invited = Diese Herausforderung ist für { $invited }. Starte deine eigene mit `/ttt challenge`.
refused-already-accepted = Diese Herausforderung wurde schon angenommen. Starte deine eigene mit `/ttt challenge`.
refused-your-own-turn = Du bist dran. Wähle ein Feld.
refused-too-soon-to-nudge = Dein Gegenüber hat noch Zeit. Anstupsen kannst du in { $minutes } min.
refused-already-nudged = Du hast schon einmal angestupst. Zwei Minuten danach kannst du den Sieg beanspruchen.
refused-too-soon-to-claim = Dein Gegenüber hat noch Zeit. Den Sieg kannst du in { $seconds } s beanspruchen.
refused-rival-gone = Dein Gegenüber ist nicht mehr da. Finde jemand anderen mit `/ttt challenge`.
refused-cooldown = Hier gilt eine Wartezeit zwischen neuen Partien. Versuch es in { $seconds } s noch mal.
refused-wrong-channel = Gespielt wird hier in { $channels }.
refused-not-a-manager = Nur wer diesen Server oder Workspace verwaltet, kann die Einstellungen nutzen.
refused-last-channel = Dann stünde kein Kanal mehr auf der Liste. Füge erst mit `allow` einen anderen hinzu oder nutze `everywhere`.
refused-no-channel-list = Partien sind in jedem Kanal erlaubt, es gibt also keine Liste. Füge mit `allow` die gewünschten Kanäle hinzu; alle anderen fallen dann weg.
refused-too-many-channels = Die Liste fasst höchstens { $limit } Kanäle. Streiche erst einen mit `disallow` oder nutze `everywhere`.
refused-not-your-question = Diese Frage galt jemand anderem. Deine eigenen Daten löschst du mit `/ttt forget`.
refused-flood = Das war viel auf einmal. Versuch es in ein paar Sekunden noch mal.
refused-restarting = Ich starte gerade neu. Deine Partie bleibt erhalten: Versuch es gleich noch mal.
trouble-database = Ich erreiche meine Datenbank gerade nicht. Es ist nichts verloren: Versuch es gleich noch mal.
trouble-unexpected = Bei mir ist etwas schiefgelaufen. Deine Partie bleibt erhalten: Versuch es noch mal und sag meinem Host Bescheid, wenn es öfter passiert.

## The local chat's page

talk-play = lass uns spielen, lasst uns spielen, spielen wir, spielen, neues Spiel, neue Partie
talk-tip = Schreib „lass uns spielen“, füge ein Brett ein oder tippe `/ttt help`.
page-title = Tic-Tac-Toe
page-subtitle = Lokaler Chat
page-welcome = Spiel gegen den Bot oder füge ein Brett ein, um es analysieren zu lassen. In einem zweiten Tab bist du eine zweite Person.
page-you = Du bist
page-name-rule = Bis zu 24 Buchstaben, Ziffern, Punkte oder Bindestriche
page-input = Schreib „lass uns spielen“, füge ein Brett ein oder tippe /
page-send = Senden
page-private = Nur du kannst das sehen
page-offline = Der Bot antwortet nicht. Verbindung wird wiederhergestellt…
page-board = Brett
page-suggestions = Vorschläge

## Unreadable boards

board-error = { $cause } Dieses Brett funktioniert: `X.O/..X/...`
board-too-long = Der Text ist länger als { $limit } Zeichen. Schick nur das Brett.
board-no-board = Ich habe in dem Text kein Brett gefunden.
board-cell-count = Das Brett hat { $count ->
        [one] 1 Feld
       *[other] { $count } Felder
    } statt neun.
board-size = Das Brett hat { $rows } × { $columns } Felder statt 3 × 3.
board-ragged = Die Reihen sind unterschiedlich lang, daher erkenne ich nicht, welche Felder leer sind.
board-unknown-symbols = Ich erkenne nicht, welches Symbol X und welches O ist.
board-ambiguous = Aus dem Text lässt sich mehr als ein Brett herauslesen.
board-counts = Keine Partie führt zu diesem Brett: X hat { $x } Zeichen und O hat { $o }, aber gezogen wird abwechselnd.
board-two-winners = Keine Partie führt zu diesem Brett: Beide Seiten haben drei in einer Reihe.
board-moved-after-win = Keine Partie führt zu diesem Brett: { $loser } hat gezogen, nachdem { $winner } schon gewonnen hatte.
board-wrong-turn = { $mark } kann nicht am Zug sein: { $mark } hat gerade gezogen.
board-unclear-turn = Laut Text sind sowohl X als auch O am Zug. Nenne nur eine Seite.
