### French, model-translated from en.ftl.

language-name = Français
list-last = { $first } et { $rest }
list-more = { $first }, { $rest }

## Cells and lines

cell-1 = le coin supérieur gauche (1)
cell-2 = le bord supérieur (2)
cell-3 = le coin supérieur droit (3)
cell-4 = le bord gauche (4)
cell-5 = le centre (5)
cell-6 = le bord droit (6)
cell-7 = le coin inférieur gauche (7)
cell-8 = le bord inférieur (8)
cell-9 = le coin inférieur droit (9)
line-1 = la ligne du haut
line-2 = la ligne du milieu
line-3 = la ligne du bas
line-4 = la colonne de gauche
line-5 = la colonne du milieu
line-6 = la colonne de droite
line-7 = la diagonale 1-5-9
line-8 = la diagonale 3-5-7
mark-at = { $mark } en { $cell }
cell-description = { $cell } : { $mark ->
        [X] X
        [O] O
       *[empty] vide
    }{ $state ->
        [last] , dernier coup
        [line] , dans l’alignement
        [vanishing] , prochain à disparaître
       *[plain] {""}
    }

## Commands

command-ttt = Jouer au morpion ou faire analyser une grille
command-play = Jouer une partie contre le bot
command-challenge = Défier quelqu’un, ou la première personne qui accepte
command-resume = Republier ici tes parties en cours
command-analyze = Analyser une grille : qui gagne, le meilleur coup et pourquoi
command-puzzle = Trouver le coup gagnant, ou le seul qui sauve la partie
command-stats = Afficher un bilan et une cote
command-top = Afficher le classement
command-settings = Modifier les réglages du bot ici (gestionnaires uniquement)
command-forget = Effacer tes données
command-help = Un petit guide
menu-analyze = Analyser la grille
option-opponent = Comment le bot choisit ses coups
option-mark = Ton symbole ; X commence
option-variant = Les règles à suivre
option-private = Ne montrer la partie qu’à toi
option-person = Qui ?
option-board = Par exemple X.O/..X/... Laisse vide pour ouvrir un formulaire à plusieurs lignes
option-allow = Ajouter un salon à ceux où l’on peut lancer une partie
option-disallow = Retirer un salon de cette liste
option-everywhere = Autoriser à nouveau les parties dans tous les salons
option-model = Autoriser ou non le modèle de langage
option-time_limit = Minutes de silence avant de pouvoir relancer quelqu’un
option-cooldown = Secondes d’attente entre deux nouvelles parties d’une même personne
option-language = La langue des messages publics

opponent-llm = un modèle de langage, pour le meilleur et pour le pire
opponent-coached = un modèle de langage qui choisit parmi les meilleurs coups
opponent-perfect = ne perd jamais et tend des pièges
opponent-easy = ne voit pas tout
opponent-medium = bloque, mais peut se faire prendre en fourchette
opponent-learner = apprend de chaque partie jouée ici
variant-classic = Classique
variant-misere = Misère
variant-vanishing = Éphémère
rules-classic = qui aligne trois symboles gagne
rules-misere = qui aligne trois symboles perd
rules-vanishing = ton quatrième symbole efface ton plus ancien

help-title = **Morpion**
help-entry = { $name } – { $meaning }
help-opponents = **Adversaires**
help-variants = **Variantes**
help-footer = Essaie `/ttt play perfect o`. Pour analyser une grille publiée par quelqu’un, choisis **Analyser la grille** dans le menu de son message.

## Buttons and the form

button-resign = Abandonner
button-cancel = Annuler
button-hint = Indice
button-again = Rejouer
button-review = Revoir la partie
button-accept = Accepter
button-decline = Refuser
button-withdraw = Retirer
button-nudge = Relancer
button-claim = Réclamer la victoire
button-rematch = Revanche
button-give-up = Renoncer
button-next = Problème suivant
button-back = Retour
button-switch = À { $mark } de jouer
button-play-on = Jouer à partir d’ici
button-explore = Explorer
button-forget = Effacer mes données
button-keep = Les garder
form-title = Analyser une grille
form-label = Ta grille
form-placeholder =
    X _ O
    _ _ X
    _ _ _
form-submit = Analyser
form-unopened = Le formulaire ne s’est pas ouvert. Réessaie, ou écris la grille après la commande : /ttt analyze X.O/..X/...

## A game

name-bot = le bot ({ $opponent })
name-forgotten = Quelqu’un
game-heading = ❌ { $x } contre ⭕ { $o }
game-rules = **{ $variant } :** { $rules }.
game-no-model = Aucun modèle de langage n’est configuré, c’est donc `perfect` qui joue.
game-turn = { $mark } **À toi de jouer,** { $name }.
game-thinking = **Le modèle réfléchit…** S’il n’a pas joué dans { $seconds } s, clique sur n’importe quelle case.
game-nudged = Toujours là ? { $name } attend et pourra réclamer la victoire { $minutes } minutes après cette relance.
game-score = Score : { $x } { $x_wins } – { $o_wins } { $o }, nuls : { $draws }
game-vanishing = ⌛ Prochaine disparition : { $marks }.
played-person = { $mark } a pris { $cell }.
played-solver = Le solveur a pris { $cell }.
played-model = Le modèle a choisi { $strategy ->
        [defensive] la défense
       *[offensive] l’attaque
    } et a pris { $cell }.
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
fallback-person-busy = le modèle est occupé par tes autres parties
fallback-daily-cap = le modèle a épuisé ses coups pour aujourd’hui
fallback-person-daily-cap = tu as épuisé tes coups du modèle pour aujourd’hui
fallback-interrupted = le coup du modèle a été interrompu
still-thinking = Le modèle réfléchit encore. Ce sera à toi dans un instant.
just-started = Cette partie vient de commencer. Si tu ne la vois pas, utilise `/ttt resume`.
resume-none = Tu n’as aucune partie en cours ici. Lances-en une avec `/ttt play`.
resume-more = Tu as aussi { $count ->
        [one] { $count } partie plus ancienne
       *[other] { $count } parties plus anciennes
    } en cours. Termine ou abandonne celles-ci, puis refais `/ttt resume`.
hint = 💡 { $why }

result-line = 🏆 **Victoire pour** { $winner }, avec { $lines }.
result-own-line = 🏆 **Victoire pour** { $winner }, car { $loser } a complété { $lines }.
result-resigned = 🏆 **Victoire pour** { $winner }, car { $loser } a abandonné.
result-time = 🏆 **Victoire pour** { $winner }, car { $loser } a dépassé le temps imparti.
result-draw = 🤝 **Match nul.**
result-draw-limit = 🤝 **Match nul :** trois fois la même position, ou 60 coups.
result-cancelled = **Annulée.** Cette partie ne compte pas.
result-hints = { $count ->
        [one] { $count } indice utilisé
       *[other] { $count } indices utilisés
    }.
result-practice = Cette partie a commencé dans une position donnée, elle ne compte donc pas.
result-rating = Cote de { $name } : { $before } → { $after }
result-unrated = Partie non classée : vous avez déjà joué vos parties classées du jour ensemble.
result-rematch = { $name } propose une revanche.

challenge-to = { $invited }, { $challenger } te défie au morpion. Tu as une heure pour accepter.
challenge-open = { $challenger } lance un défi au morpion, ouvert à tout le monde. La première personne qui accepte dans l’heure joue.
challenge-declined = { $invited } a refusé le défi de { $challenger }.
challenge-cancelled = { $challenger } a retiré son défi.
challenge-lapsed = Le défi de { $challenger } a expiré. Lances-en un autre avec `/ttt challenge`.

## Analysis

prospect-win = { $winner } gagne en { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
prospect-draw = la partie est nulle
verdict-draw = Match nul avec un jeu parfait
verdict-won = { $winner } a gagné
verdict-drawn = La partie est nulle
outcome-win = gagne en { $moves }
outcome-draw = nul
outcome-loss = perd en { $moves }

why-wins = { $mark } gagne tout de suite : { $cell } complète { $lines }.
why-blocks = { $mark } prend { $cell } pour bloquer { $rival } sur { $lines }.
why-forks = { $mark } prend { $cell } : c’est une fourchette.
why-stops-fork = { $rival } pourrait faire une fourchette sur { $cells } ; { $mark } l’en empêche en prenant { $cell }.
why-quiet = { $mark } prend { $cell }.
why-still-loses = { $rival } peut alors gagner sur { $cells }.
why-two-threats = { $mark } menace alors de gagner sur { $cells }, et { $rival } ne peut bloquer qu’une case.
why-one-threat = Ce coup menace de compléter { $lines }, donc { $rival } doit répondre en prenant { $cell }.
why-over-line = La partie est finie : { $mark } a complété { $lines }.
why-over-full = La grille est pleine et aucun camp n’a d’alignement.
why-over-limit = La même position est apparue trois fois, ou 60 coups ont été joués.
worth-win = { $mark } gagne en { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    } contre la meilleure défense.
worth-loss = Aucun coup ne sauve la partie face à un jeu parfait, et aucun ne résiste plus longtemps.
worth-any-draw = Ici, aucun coup ne gagne ni ne perd avec un jeu parfait.
worth-only-draw = C’est le seul coup qui préserve le nul.
worth-draw = C’est l’un des { $count } coups qui préservent le nul.

analysis-heading = **{ $verdict }.** À { $mark } de jouer.
analysis-over = **{ $verdict }.**
analysis-last-board = Le texte contient { $count } grilles ; voici la dernière.
analysis-assumed = Il y a autant de X que de O, j’ai donc supposé que c’était à { $mark } de jouer.
analysis-best = **Meilleur coup : { $cell }.** { $why }
analysis-threat = **Menace :** il ne manque à { $mark } que { $cell } pour compléter { $lines }.
analysis-forks = **Fourchette :** { $mark } peut créer deux menaces à la fois sur { $cells }.
analysis-their-forks = **Fourchette :** si c’était son tour, { $mark } pourrait créer deux menaces à la fois sur { $cells }.
analysis-moves = **Tous les coups :** { $moves }
analysis-worth = { $cells } : { $outcome }
analysis-line = **Meilleure suite :** { $line }
analysis-alt = Une grille de morpion, ligne par ligne : { $rows }. { $facts }
played-here = **Coups joués sur ce bot,** rotations et symétries comprises :
played-here-games = { $mark } a pris { $cell } dans { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }, avec { $won } % de victoires et { $lost } % de défaites.
played-here-times = { $mark } a pris { $cell } { $count } fois, avec { $won } % de victoires et { $lost } % de défaites.

## Review and puzzles

review-heading = **Retour sur la partie :** ❌ { $x } contre ⭕ { $o }
review-decided = **Le coup { $number } a décidé de la partie.** { $mark } a pris { $cell } ; avec un jeu parfait à partir de ce coup, { $prospect }.
review-turned = **Le coup { $number } a été la dernière erreur.** { $mark } a pris { $cell } ; avec un jeu parfait à partir de ce coup, { $prospect }.
review-better = **Mieux :** { $why }
review-flawless = Aucun coup n’a laissé filer une victoire ou un nul.
review-from-the-start = Tout était joué dès le départ : avec un jeu parfait, { $prospect }.
review-unfinished = La partie s’est arrêtée avant la fin. Avec un jeu parfait à partir de là, { $prospect }.
review-move = { $number }. { $mark } { $cell } – { $grade }{ $by ->
        [model] {" "}· modèle
        [solver] {" "}· solveur
        [learner] {" "}· apprenti
       *[person] {""}
    }
grade-best = meilleur coup
grade-slower-win = victoire plus lente (meilleur coup : { $better })
grade-missed-win = victoire manquée (meilleur coup : { $better })
grade-losing-move = coup perdant (meilleur coup : { $better })
grade-faster-loss = perd plus vite ({ $better } résiste plus longtemps)
review-alt = La partie, coup par coup : { $moves }

puzzle-win = 🧩 { $name } : **{ $mark } joue et gagne** en { $moves } coups.
puzzle-draw = 🧩 { $name } : **À { $mark } de jouer.** Un seul coup sauve la partie.
puzzle-right = C’est juste pour l’instant. Va jusqu’au bout.
puzzle-solved = ✅ **Résolu !**
puzzle-refuted = **Pas { $cell }.** Avec un jeu parfait à partir de ce coup, { $prospect } : { $line }
puzzle-answer = **La solution :** { $why }
puzzle-streak = Série : { $streak } (record : { $best })

## Pictures

picture-turn = Au tour de { $mark }
picture-over = Partie finie
picture-win = Gagne en { $moves }
picture-draw = Nul
picture-loss = Perd en { $moves }
picture-best = meilleur coup
picture-threat = menace
picture-vanishes = va partir
picture-move = { $number }. { $mark } joue en { $cell }
picture-grade = { $grade ->
       *[best] meilleur coup
        [slower-win] victoire plus lente
        [missed-win] laisse filer la victoire
        [losing-move] coup perdant
        [faster-loss] perd plus vite
    }

## Records, settings and erasure

stats-heading = **Bilan de** { $name }
stats-none = { $name } n’a encore terminé aucune partie ici.
stats-people = des personnes
stats-record = Contre { $rival } : { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }, { $losses ->
        [one] { $losses } défaite
       *[other] { $losses } défaites
    }, { $draws ->
        [one] { $draws } nul
       *[other] { $draws } nuls
    } · série de victoires : { $streak } (record : { $best_streak })
stats-rating = Cote, { $variant } : **{ $points }** après { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
stats-best-moves = Meilleurs coups : { $percent } % sur { $moves }
stats-puzzles = Problèmes résolus : { $wins } sur { $tried } · série : { $streak } (record : { $best_streak })
top-heading = **Classement : { $variant }**
top-row = **{ $rank }.** { $name } – { $points } ({ $games } parties)
top-empty = Personne n’a encore { $games } parties classées ici. Lances-en une avec `/ttt challenge`.
top-unlisted = { $name } doit encore jouer { $games ->
        [one] { $games } partie classée
       *[other] { $games } parties classées
    } pour figurer au classement.

settings-title = **Réglages**
settings-saved = **Réglages enregistrés**
settings-channels = Salons (`allow`, `disallow`, `everywhere`) : { $channels }
settings-everywhere = tous
settings-opponent = Adversaire par défaut (`opponent`) : { $opponent }
settings-model = Modèle de langage (`model`) : { $state ->
       *[on] autorisé
        [off] désactivé
        [absent] l’hôte n’en a configuré aucun
    }
settings-time-limit = Délai avant une relance (`time_limit`) : { $minutes } min
settings-cooldown = Attente entre deux nouvelles parties d’une personne (`cooldown`) : { $seconds } s
settings-language = Langue (`language`) : { $language }
settings-how = Pour modifier un réglage, indique son nom : `/ttt settings cooldown 30`.

forget-question = Cela efface tes bilans, tes cotes et ton lien avec les parties passées, partout sur cette plateforme, et te fait abandonner tes parties en cours. **C’est irréversible.**
forget-done = Tes données sont effacées. Les messages déjà publiés restent dans leurs salons.
forget-kept = Rien n’a été effacé.

## Refusals

refused-unknown-game = Je n’ai plus cette partie ; les parties inachevées sont effacées au bout de 30 jours. Lances-en une nouvelle avec `/ttt play`.
refused-unknown-button = Je ne connais pas ce bouton. Lance une nouvelle partie avec `/ttt play`.
refused-unknown-command = La commande « { $word } » n’existe pas. Consulte `/ttt help`.
refused-unknown-word = Je ne comprends pas « { $word } » à cet endroit. Utilise : { $usage }
refused-given-twice = Tu as indiqué { $option } plus d’une fois. Utilise : { $usage }
refused-unknown-person = Je ne trouve pas « { $name } ». Tape @ et choisis la personne dans la liste.
refused-not-your-board = Cette grille appartient à { $owner }. Lance la tienne avec `/ttt play`.
refused-not-your-game = Cette partie se joue entre { $x } et { $o }. Lance la tienne avec `/ttt challenge`.
refused-not-your-turn = Ce n’est pas ton tour. Tu as les { $mark }.
refused-cell-taken = La case { $cell } est prise. Choisis-en une qui affiche un numéro.
refused-game-over = Cette partie est finie, il n’y a donc plus de coup à jouer.
refused-too-late-to-cancel = Tu as déjà joué, tu ne peux donc plus qu’abandonner.
refused-no-help = Pas d’aide pour ta propre partie tant qu’elle dure. Tu pourras la faire analyser une fois finie.
refused-nothing-to-review = On ne peut revoir qu’une partie finie qui compte au moins un coup.
refused-needs-order = Une position { $variant } dépend de l’ordre des marques, qu’une grille ne montre pas. Utilise « Analyser la grille » sur le message de la partie.
refused-challenge-self = Tu ne peux pas te défier toi-même. Essaie `/ttt puzzle`, ou `/ttt challenge` sans nom.
refused-challenge-bot = Les bots n’acceptent pas les défis. Pour jouer contre moi, utilise `/ttt play`.
refused-challenge-unseen = Personne d’autre ne verrait un défi ici. Utilise un salon où je peux publier pour tout le monde, ou `/ttt play`.
refused-own-challenge = C’est ton propre défi. Attends une réponse ou retire-le.
refused-not-your-challenge = Seule la personne qui a lancé un défi peut le retirer.
refused-not-invited = Ce défi est pour { $invited }. Lance le tien avec `/ttt challenge`.
refused-already-accepted = Ce défi a déjà été relevé. Lance le tien avec `/ttt challenge`.
refused-your-own-turn = C’est à toi de jouer. Choisis une case.
refused-too-soon-to-nudge = Ton adversaire a encore du temps. Tu pourras envoyer une relance dans { $minutes } min.
refused-already-nudged = Tu as déjà envoyé une relance. Deux minutes après celle-ci, tu pourras réclamer la victoire.
refused-too-soon-to-claim = Ton adversaire a encore du temps. Tu pourras réclamer la victoire dans { $seconds } s.
refused-rival-gone = Ton adversaire n’est plus là. Trouve quelqu’un d’autre avec `/ttt challenge`.
refused-cooldown = Ici, il faut patienter entre deux nouvelles parties. Réessaie dans { $seconds } s.
refused-wrong-channel = Ici, les parties se jouent dans { $channels }.
refused-not-a-manager = Seules les personnes qui gèrent ce serveur ou cet espace de travail ont accès aux réglages.
refused-last-channel = Il ne resterait aucun salon dans la liste. Ajoutes-en d’abord un autre avec `allow`, ou utilise `everywhere`.
refused-no-channel-list = Les parties sont permises dans tous les salons, il n’y a donc pas de liste. Ajoute avec `allow` les salons voulus : les autres seront exclus.
refused-too-many-channels = La liste est limitée à { $limit } salons. Retires-en d’abord un avec `disallow`, ou utilise `everywhere`.
refused-not-your-question = Cette question s’adressait à quelqu’un d’autre. Utilise `/ttt forget` pour effacer tes propres données.
refused-flood = Ça fait beaucoup d’un coup. Réessaie dans quelques secondes.
refused-restarting = Je redémarre. Ta partie est conservée : réessaie dans un instant.
trouble-database = Je n’arrive pas à joindre ma base de données pour le moment. Rien n’est perdu : réessaie dans un instant.
trouble-unexpected = Un problème est survenu de mon côté. Ta partie est conservée : réessaie, et préviens mon hôte si ça continue.

## The local chat's page

talk-play = jouons, on joue, on fait une partie, jouer, nouvelle partie
talk-tip = Dis « jouons », colle une grille ou tape `/ttt help`.
page-title = Morpion
page-subtitle = Chat local
page-welcome = Joue contre le bot, ou colle une grille pour la faire analyser. Ouvre un deuxième onglet pour être une deuxième personne.
page-you = Tu es
page-name-rule = Jusqu’à 24 lettres, chiffres, points ou tirets
page-input = Dis « jouons », colle une grille ou tape /
page-send = Envoyer
page-private = Visible uniquement par toi
page-offline = Le bot ne répond pas. Reconnexion…
page-board = Grille
page-suggestions = Suggestions

## Unreadable boards

board-error = { $cause } Voici une grille qui fonctionne : `X.O/..X/...`
board-too-long = Ce texte dépasse { $limit } caractères. Envoie seulement la grille.
board-no-board = Je n’ai trouvé aucune grille dans ce texte.
board-cell-count = Cette grille a { $count ->
        [one] { $count } case
       *[other] { $count } cases
    } au lieu de neuf.
board-size = Cette grille fait { $rows } sur { $columns } au lieu de 3 sur 3.
board-ragged = Les lignes n’ont pas la même longueur, je ne sais donc pas quelles cases sont vides.
board-unknown-symbols = Je ne sais pas quel symbole est X et lequel est O.
board-ambiguous = Ce texte peut correspondre à plusieurs grilles.
board-counts = Aucune partie ne mène à cette grille : X a { $x ->
        [one] { $x } symbole
       *[other] { $x } symboles
    } et O en a { $o }, alors qu’on joue à tour de rôle.
board-two-winners = Aucune partie ne mène à cette grille : les deux camps ont un alignement.
board-moved-after-win = Aucune partie ne mène à cette grille : { $loser } a joué après la victoire de { $winner }.
board-wrong-turn = Ça ne peut pas être à { $mark } de jouer : { $mark } vient de jouer.
board-unclear-turn = Le texte donne le tour à la fois à X et à O. N’en indique qu’un.
