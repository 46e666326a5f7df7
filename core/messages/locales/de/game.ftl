## A game

name-bot = Bot ({ $opponent })
name-level = Stufe { $level }
name-at-level = { $name } auf Stufe { $level }
name-forgotten = Unbekannt
game-heading = ❌ { $x } gegen ⭕ { $o }
game-rules = **{ $variant }:** { $rules }.
game-no-model = Es ist kein Sprachmodell eingerichtet, daher spielt { $opponent }.
game-turn = { $mark } **Du bist dran,** { $name }.
game-thinking = **Das Modell denkt nach…**
game-nudged = Noch da? { $name } wartet und darf { $minutes } Min. nach diesem Anstupser den Sieg beanspruchen.
game-draw-offered = 🤝 { $name } bietet Remis an. { $rival } kann annehmen oder mit dem nächsten Zug ablehnen.
game-score = Spielstand: { $x } { $x_wins } – { $o_wins } { $o }, { $draws } Remis
game-vanishing = ⌛ Als Nächstes weg: { $marks }.
played-person = { $mark } hat { $cell } genommen.
played-solver = Der Solver hat { $cell } genommen.
played-model = Das Modell hat { $cell } genommen.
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
fallback-coach-busy = dem Modell seine Züge nicht rechtzeitig angeboten wurden
fallback-person-busy = das Modell mit deinen anderen Partien beschäftigt ist
fallback-daily-cap = das Modell seine Züge für heute aufgebraucht hat
fallback-person-daily-cap = du deine Modellzüge für heute aufgebraucht hast
fallback-interrupted = der Zug des Modells unterbrochen wurde
still-thinking = Der Bot denkt noch nach. Gleich bist du dran.
just-started = Diese Partie hat gerade begonnen. Falls du sie nicht siehst, nutze `/ttt resume`.
resume-none = Du hast hier keine offene Partie. Starte eine mit `/ttt play`.
resume-more = Du hast außerdem { $count ->
        [one] 1 ältere offene Partie
       *[other] { $count } ältere offene Partien
    }. Spiel die angezeigten zu Ende oder gib sie auf und nutze dann noch mal `/ttt resume`.
hint = 💡 { $why }
resign-question = 🏳️ **Aufgeben,** { $name }? { $rated ->
        [yes] Das zählt als Niederlage, auch für deine Wertung.
       *[no] Das zählt als Niederlage.
    }

result-line = 🏆 **Sieg für** { $winner } durch { $lines }.
result-own-line = 🏆 **Sieg für** { $winner }, da { $loser } { $lines } vervollständigt hat.
result-resigned = 🏆 **Sieg für** { $winner }, da { $loser } aufgegeben hat.
result-time = 🏆 **Sieg für** { $winner }, da { $loser } die Zeit überschritten hat.
result-sits-out = { $name } setzt aus, bis **Nächste Partie** gedrückt wird.
result-draw = 🤝 **Remis.**
result-try-ultimate = Mehr Platz gefällig? **Ultimate** sind neun Bretter in einem.
result-agreed = 🤝 **Remis** nach Vereinbarung.
result-dead = 🤝 **Remis:** Niemand kann mehr drei Bretter in einer Reihe bekommen.
result-draw-limit = 🤝 **Remis:** dreimal dieselbe Stellung oder 60 Züge.
result-cancelled = **Abgebrochen.** Diese Partie zählt nicht.
result-hints = { $count ->
        [one] 1 Tipp wurde
       *[other] { $count } Tipps wurden
    } genutzt.
result-takebacks = { $count ->
        [one] 1 Zug wurde
       *[other] { $count } Züge wurden
    } zurückgenommen.
result-practice = Diese Partie begann mit einer vorgegebenen Stellung und zählt daher nicht.
result-rating = Wertung von { $name }: { $before } → { $after }
result-unrated = Nicht gewertet: Ihr beide habt eure gewerteten Partien für heute schon gespielt.
result-rematch = { $name } möchte eine Revanche.
level-up = ⬆️ Du steigst auf Stufe { $level } auf.
level-down = Das waren zwei Niederlagen in Folge, also geht es zurück auf Stufe { $level }.
level-kept = Du bleibst auf Stufe { $level }.
level-at-risk = Du bleibst auf Stufe { $level }. Mit einer zweiten Niederlage in Folge geht es eine hinunter.
level-kept-with-help = Du bleibst auf Stufe { $level }, denn nur ein Sieg ohne Hilfe zählt.
level-helped = Nach einem Tipp oder einer Rücknahme hebt ein Sieg deine Stufe nicht.
level-top = 👑 Du hast Stufe { $level } geschlagen, und darüber gibt es keine mehr.

challenge-to = { $invited }, { $challenger } fordert dich zu Tic-Tac-Toe heraus. Du hast einen Tag Zeit, anzunehmen.
challenge-open = { $challenger } fordert alle zu Tic-Tac-Toe heraus. Wer binnen eines Tages zuerst annimmt, spielt.
challenge-declined = { $invited } hat die Herausforderung von { $challenger } abgelehnt.
challenge-cancelled = { $challenger } hat die Herausforderung zurückgezogen.
challenge-lapsed = Die Herausforderung von { $challenger } ist abgelaufen. Starte eine neue mit `/ttt challenge`.
name-model = { $model }{ $opponent ->
        [coached] {" "}(coached)
       *[llm] {""}
    }
game-not-perfect = Perfektes Spiel kann in dieser Variante niemand versprechen, daher spielt `hard`.
game-searching = **Der Bot denkt nach…**
bot-is-opening = Der Bot überlegt seinen Zug. Das Brett kommt gleich.
game-next = { $mark } Als Nächstes zieht: { $name }.
game-unrated = Diese Partie wird nicht gewertet.
game-clock = Turnierpartie: { $seconds } s für jeden Zug.
played-bot = Der Bot hat { $cell } genommen.
played-engine = Die Engine hat { $cell } genommen.
played-hurried = Die Engine hat { $cell } genommen und dabei kürzer gerechnet als sonst, weil der Bot ausgelastet ist.
played-random = Die Engine war nicht erreichbar, also hat der Bot ohne Nachdenken { $cell } genommen.
played-forced = Zur Wahl stand nur { $cell }.
played-coach = Die Engine bot dem Modell nur { $cell } an.
played-engine-instead = Die Engine hat { $cell } genommen, weil { $why }.
played-bot-instead = Der Bot hat auf derselben Stufe { $cell } genommen, weil { $why }.
fallback-no-model-engine = kein Sprachmodell eingerichtet ist und `hard` einspringt
fallback-place-daily-cap = dieser Server seine Modellzüge für heute verbraucht hat
result-winner = 🏆 **Sieg:** { $winner }.
result-stopped = **Angehalten.**
result-model = Das Modell mit { $mark } fand { $best } von { $moves } Mal den besten Zug.
result-stand-in = Eine Vertretung hat einige Züge des Modells gemacht. Die Partie zählt, in einer eigenen Zeile deiner Bilanz.
challenge-title = ⚔️ Eine Herausforderung
board-moved = Weiter geht es hier: { $where }
notice-accepted = { $name }, { $rival } hat deine Herausforderung angenommen: { $where }
notice-rematch = { $name }, { $rival } bietet dir eine Revanche an: { $where }
notice-turn = { $name }, du bist gegen { $rival } am Zug: { $where }
notices-off = Ich pinge dich zu deinen Partien nicht mehr an. Rückgängig mit: `/ttt settings notices on`.
notices-on = Ich pinge dich an, wenn eine Herausforderung angenommen oder eine Revanche angeboten wird oder ein Zug auf dich wartet.
result-rematch-agreed = Ihr habt eine Revanche vereinbart. Hat sie nicht begonnen, drückt noch einmal Revanche.
resume-elsewhere = Hier läuft noch ein Spiel von dir: { $where }
