## A picture that cannot be read

unread-no-board = I found no board in that picture. Crop it to the board, or enter the board yourself.
unread-several-boards = That picture shows more than one board. Crop it to the one that you mean, or enter the board yourself.
unread-unsure-picture = I am not sure that I read that picture right. Check the board, or send a closer or sharper picture.
unread-impossible = { $cause } If I misread the picture, correct the board.
unread-bad-picture = { $cause ->
        [bytes] That file is larger than { $mebibytes } MiB. Send a smaller picture, or a screenshot of it.
        [pixels] That picture has more than { $megapixels } megapixels. Send a smaller one, or a screenshot of it.
        [memory] That picture is too large for the memory that I have free. Send a smaller one, or a screenshot of it.
        [damaged] That picture is damaged or cut short. Send it again, or a screenshot of it.
       *[format] That file is not a picture that I can open. Send a PNG, JPEG, WebP or GIF.
    }
