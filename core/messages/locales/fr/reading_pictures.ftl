## A picture that cannot be read

unread-no-board = Je n’ai trouvé aucune grille dans cette image. Recadre-la sur la grille, ou saisis la grille toi-même.
unread-several-boards = Cette image montre plusieurs grilles. Recadre-la sur celle qui t’intéresse, ou saisis la grille toi-même.
unread-unsure-picture = J’ai peut-être mal lu cette image. Vérifie la grille, ou envoie une image plus rapprochée ou plus nette.
unread-impossible = { $cause } Si j’ai mal lu l’image, corrige la grille.
unread-bad-picture = { $cause ->
        [bytes] Ce fichier dépasse { $mebibytes } Mio. Envoie une image plus petite, ou une capture d’écran.
        [pixels] Cette image dépasse { $megapixels } mégapixels. Envoie une image plus petite, ou une capture d’écran.
        [memory] Cette image est trop grande pour la mémoire dont je dispose. Envoie une image plus petite, ou une capture d’écran.
        [damaged] Cette image est abîmée ou incomplète. Renvoie-la, ou envoie une capture d’écran.
       *[format] Ce fichier n’est pas une image que je peux ouvrir. Envoie un PNG, un JPEG, un WebP ou un GIF.
    }
