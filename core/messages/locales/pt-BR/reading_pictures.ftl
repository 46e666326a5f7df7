## A picture that cannot be read

unread-no-board = Não encontrei nenhum tabuleiro nessa imagem. Recorte só o tabuleiro, ou preencha-o você.
unread-several-boards = Essa imagem mostra mais de um tabuleiro. Recorte só o que você quer, ou preencha-o você.
unread-unsure-picture = Não tenho certeza de que li essa imagem direito. Confira o tabuleiro, ou envie uma imagem mais próxima ou mais nítida.
unread-impossible = { $cause } Se li a imagem errado, corrija o tabuleiro.
unread-bad-picture = { $cause ->
        [bytes] Esse arquivo tem mais de { $mebibytes } MiB. Envie uma imagem menor ou uma captura de tela.
        [pixels] Essa imagem tem mais de { $megapixels } megapixels. Envie uma menor ou uma captura de tela.
        [memory] Essa imagem é grande demais para a memória que tenho livre. Envie uma menor ou uma captura de tela.
        [damaged] Essa imagem está danificada ou incompleta. Envie-a de novo, ou envie uma captura de tela.
       *[format] Esse arquivo não é uma imagem que eu consiga abrir. Envie um PNG, JPEG, WebP ou GIF.
    }
