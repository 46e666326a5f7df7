## A game

name-bot = le bot ({ $opponent })
name-level = niveau { $level }
name-at-level = { $name } au niveau { $level }
name-forgotten = Quelqu’un
game-heading = ❌ { $x } contre ⭕ { $o }
game-rules = **{ $variant } :** { $rules }.
game-no-model = Aucun modèle de langage n'est configuré, donc { $opponent } joue.
game-turn = { $mark } **À toi de jouer,** { $name }.
game-thinking = **Le modèle réfléchit…**
game-nudged = Toujours là ? { $name } attend, et pourra réclamer la victoire { $minutes } min après ce rappel.
game-draw-offered = 🤝 { $name } propose la nulle. { $rival } peut accepter, ou refuser en jouant.
game-score = Score : { $x } { $x_wins } – { $o_wins } { $o }, nuls : { $draws }
game-vanishing = ⌛ Prochaine disparition : { $marks }.
played-person = { $mark } a pris { $cell }.
played-solver = Le solveur a pris { $cell }.
played-model = Le modèle a pris { $cell }.
played-reason = 💬 « { $reason } »
played-learner = L’apprenti a pris { $cell }. Il a vu { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }.
played-instead = Le solveur a pris { $cell }, car { $why }.
fallback-no-model = aucun modèle de langage n’est configuré et `perfect` prend le relais
fallback-not-allowed = le modèle de langage est désactivé ici
fallback-timeout = le modèle a dépassé le temps imparti
fallback-provider = le service du modèle a échoué
fallback-invalid = le modèle n’a donné aucune réponse exploitable
fallback-illegal = le modèle a choisi une case qu’il ne pouvait pas prendre
fallback-resting = le modèle enchaîne les échecs et fait une pause
fallback-busy = le modèle est occupé par d’autres parties
fallback-coach-busy = le modèle n'a pas reçu ses coups possibles à temps
fallback-person-busy = le modèle est occupé par tes autres parties
fallback-daily-cap = le modèle a épuisé ses coups pour aujourd’hui
fallback-person-daily-cap = tu as épuisé tes coups du modèle pour aujourd’hui
fallback-interrupted = le coup du modèle a été interrompu
still-thinking = Le bot réfléchit encore. Ton tour arrive.
just-started = Cette partie vient de commencer. Si tu ne la vois pas, utilise `/ttt resume`.
resume-none = Tu n’as aucune partie en cours ici. Lances-en une avec `/ttt play`.
resume-more = Tu as aussi { $count ->
        [one] { $count } partie plus ancienne
       *[other] { $count } parties plus anciennes
    } en cours. Termine ou abandonne celles-ci, puis refais `/ttt resume`.
hint = 💡 { $why }
resign-question = 🏳️ **Tu abandonnes,** { $name } ? { $rated ->
        [yes] Cela compte comme une défaite, pour ta cote aussi.
       *[no] Cela compte comme une défaite.
    }

result-line = 🏆 **Victoire pour** { $winner }, avec { $lines }.
result-own-line = 🏆 **Victoire pour** { $winner }, car { $loser } a complété { $lines }.
result-resigned = 🏆 **Victoire pour** { $winner }, car { $loser } a abandonné.
result-time = 🏆 **Victoire pour** { $winner }, car { $loser } a dépassé le temps imparti.
result-sits-out = { $name } reste en pause jusqu’à son prochain clic sur **Partie suivante**.
result-draw = 🤝 **Match nul.**
result-try-ultimate = Envie de plus de place ? **Ultime**, ce sont neuf grilles en une.
result-agreed = 🤝 **Match nul** d'un commun accord.
result-dead = 🤝 **Match nul :** plus personne ne peut aligner trois grilles.
result-draw-limit = 🤝 **Match nul :** trois fois la même position, ou 60 coups.
result-cancelled = **Annulée.** Cette partie ne compte pas.
result-hints = { $count ->
        [one] { $count } indice utilisé
       *[other] { $count } indices utilisés
    }.
result-takebacks = { $count ->
        [one] { $count } coup repris
       *[other] { $count } coups repris
    }.
result-practice = Cette partie a commencé dans une position donnée, elle ne compte donc pas.
result-rating = Cote de { $name } : { $before } → { $after }
result-unrated = Partie non classée : vous avez déjà joué vos parties classées du jour ensemble.
result-rematch = { $name } propose une revanche.
level-up = ⬆️ Tu passes au niveau { $level }.
level-down = Cela fait deux défaites de suite, donc tu redescends au niveau { $level }.
level-kept = Tu restes au niveau { $level }.
level-at-risk = Tu restes au niveau { $level }. Une deuxième défaite de suite te fait descendre d'un cran.
level-kept-with-help = Tu restes au niveau { $level }, car seule une victoire sans aide compte.
level-helped = Après un indice ou un coup repris, une victoire ne fait pas monter ton niveau.
level-top = 👑 Tu as battu le niveau { $level }, et il n’y en a pas au-dessus.

challenge-to = { $invited }, { $challenger } te défie au morpion. Tu as un jour pour accepter.
challenge-open = { $challenger } défie tout le monde au morpion. Le premier à accepter d'ici un jour joue.
challenge-declined = { $invited } a refusé le défi de { $challenger }.
challenge-cancelled = { $challenger } a retiré son défi.
challenge-lapsed = Le défi de { $challenger } a expiré. Lances-en un autre avec `/ttt challenge`.
name-model = { $model }{ $opponent ->
        [coached] {" "}(coached)
       *[llm] {""}
    }
game-not-perfect = Personne ne peut promettre un jeu parfait dans cette variante, donc `hard` joue.
game-searching = **Le bot réfléchit…**
bot-is-opening = Le bot réfléchit à son coup. La grille arrive.
game-next = { $mark } Au tour de : { $name }.
game-unrated = Cette partie n'est pas classée.
game-clock = Partie de tournoi : { $seconds } s par coup.
played-bot = Le bot a pris { $cell }.
played-engine = Le moteur a pris { $cell }.
played-hurried = Le moteur a pris { $cell }, en réfléchissant moins que d'habitude, car le bot est très occupé.
played-random = Le moteur était indisponible, alors le bot a pris { $cell } sans réfléchir.
played-forced = Le seul coup proposé était { $cell }.
played-coach = Le moteur n'a proposé au modèle que { $cell }.
played-engine-instead = Le moteur a pris { $cell }, car { $why }.
played-bot-instead = Le bot a pris { $cell } au même niveau, car { $why }.
fallback-no-model-engine = aucun modèle de langage n'est configuré et `hard` le remplace
fallback-place-daily-cap = ce serveur a épuisé ses coups du modèle pour aujourd'hui
result-winner = 🏆 **Vainqueur :** { $winner }.
result-stopped = **Arrêtée.**
result-model = Le modèle qui jouait { $mark } a trouvé le meilleur coup { $best } fois sur { $moves }.
result-stand-in = Un remplaçant a joué certains coups du modèle. La partie compte, sur une ligne à part de ton bilan.
challenge-title = ⚔️ Un défi
board-moved = La suite est ici : { $where }
notice-accepted = { $name }, { $rival } a accepté ton défi : { $where }
notice-rematch = { $name }, { $rival } te propose une revanche : { $where }
notice-turn = { $name }, c'est à toi contre { $rival } : { $where }
notices-off = Je ne te notifierai plus pour tes parties. Pour annuler : `/ttt settings notices on`.
notices-on = Je te notifierai quand un défi est accepté, qu'une revanche est proposée ou qu'un coup t'attend.
result-rematch-agreed = Vous avez convenu d'une revanche. Si elle n'a pas commencé, appuyez de nouveau sur Revanche.
resume-elsewhere = Tu as une partie en cours ici : { $where }
