## A picture that cannot be read

unread-no-board = No encontré ningún tablero en esa imagen. Recórtala hasta dejar solo el tablero, o introdúcelo tú.
unread-several-boards = Esa imagen muestra más de un tablero. Recórtala hasta dejar solo el que quieres, o introdúcelo tú.
unread-unsure-picture = No sé si leí bien esa imagen. Revisa el tablero, o envía una imagen más cercana o más nítida.
unread-impossible = { $cause } Si leí mal la imagen, corrige el tablero.
unread-bad-picture = { $cause ->
        [bytes] Ese archivo ocupa más de { $mebibytes } MiB. Envía una imagen más pequeña o una captura de pantalla.
        [pixels] Esa imagen tiene más de { $megapixels } megapíxeles. Envía una más pequeña o una captura de pantalla.
        [memory] Esa imagen es demasiado grande para la memoria que tengo libre. Envía una más pequeña o una captura de pantalla.
        [damaged] Esa imagen está dañada o incompleta. Envíala de nuevo, o envía una captura de pantalla.
       *[format] Ese archivo no es una imagen que pueda abrir. Envía un PNG, JPEG, WebP o GIF.
    }
