## A game

name-bot = o bot ({ $opponent })
name-level = nível { $level }
name-at-level = { $name } no nível { $level }
name-forgotten = Alguém
game-heading = ❌ { $x } contra ⭕ { $o }
game-rules = **{ $variant }:** { $rules }.
game-no-model = Nenhum modelo de linguagem foi configurado, então { $opponent } joga.
game-turn = { $mark } **Sua vez,** { $name }.
game-thinking = **O modelo está pensando…**
game-nudged = Ainda aí? { $name } está esperando e poderá reivindicar a vitória { $minutes } min após este aviso.
game-draw-offered = 🤝 { $name } propõe empate. { $rival } pode aceitar, ou recusar com a próxima jogada.
game-score = Placar: { $x } { $x_wins } – { $o_wins } { $o }, empates: { $draws }
game-vanishing = ⌛ Prestes a sumir: { $marks }.
played-person = { $mark } marcou { $cell }.
played-solver = O motor marcou { $cell }.
played-model = O modelo marcou { $cell }.
played-reason = 💬 “{ $reason }”
played-learner = O aprendiz marcou { $cell }. Ele { $games ->
        [0] ainda não viu nenhuma partida
        [one] já viu { $games } partida
       *[other] já viu { $games } partidas
    }.
played-instead = O motor marcou { $cell } porque { $why }.
fallback-no-model = não há modelo de linguagem configurado e `perfect` joga no lugar
fallback-not-allowed = o modelo de linguagem está desativado aqui
fallback-timeout = o tempo do modelo acabou
fallback-provider = o serviço do modelo falhou
fallback-invalid = o modelo não deu uma resposta válida
fallback-illegal = o modelo escolheu uma casa que não podia marcar
fallback-resting = o modelo não para de falhar e está fazendo uma pausa
fallback-busy = o modelo está ocupado com outras partidas
fallback-coach-busy = o modelo não recebeu suas opções a tempo
fallback-person-busy = o modelo está ocupado com suas outras partidas
fallback-daily-cap = o modelo esgotou as jogadas de hoje
fallback-person-daily-cap = você esgotou suas jogadas do modelo por hoje
fallback-interrupted = a jogada do modelo foi interrompida
still-thinking = O bot ainda está pensando. Sua vez chega em instantes.
just-started = Essa partida acabou de começar. Se ela não aparecer, use `/ttt resume`.
resume-none = Você não tem partida em andamento aqui. Comece uma com `/ttt play`.
resume-more = Você também tem { $count ->
        [one] { $count } partida mais antiga
       *[other] { $count } partidas mais antigas
    } em andamento. Termine ou abandone estas e use `/ttt resume` de novo.
hint = 💡 { $why }
resign-question = 🏳️ **Vai abandonar,** { $name }? { $rated ->
        [yes] Conta como derrota, também para a sua pontuação.
       *[no] Conta como derrota.
    }

result-line = 🏆 **Quem venceu:** { $winner }, com { $lines }.
result-own-line = 🏆 **Quem venceu:** { $winner }, pois { $loser } completou { $lines }.
result-resigned = 🏆 **Quem venceu:** { $winner }, pois { $loser } abandonou a partida.
result-time = 🏆 **Quem venceu:** { $winner }, pois { $loser } estourou o tempo.
result-sits-out = { $name } fica em pausa até tocar em **Próxima partida**.
result-draw = 🤝 **Deu velha: empate.**
result-try-ultimate = Quer mais espaço? **Supremo** são nove tabuleiros em um.
result-agreed = 🤝 **Empate** de comum acordo.
result-dead = 🤝 **Empate:** ninguém mais consegue três tabuleiros em linha.
result-draw-limit = 🤝 **Empate:** a mesma posição três vezes, ou 60 jogadas.
result-cancelled = **Cancelada.** Esta partida não conta.
result-hints = { $count ->
        [one] { $count } dica usada
       *[other] { $count } dicas usadas
    }.
result-takebacks = { $count ->
        [one] { $count } jogada desfeita
       *[other] { $count } jogadas desfeitas
    }.
result-practice = Esta partida começou de uma posição pronta, então não conta.
result-rating = Pontuação de { $name }: { $before } → { $after }
result-unrated = Não vale pontos: vocês já jogaram entre si as partidas ranqueadas de hoje.
result-rematch = { $name } quer revanche.
level-up = ⬆️ Você sobe para o nível { $level }.
level-down = Foram duas derrotas seguidas, então você desce para o nível { $level }.
level-kept = Você continua no nível { $level }.
level-at-risk = Você continua no nível { $level }. Com uma segunda derrota seguida, desce um.
level-kept-with-help = Você continua no nível { $level }, pois só conta vencer sem ajuda.
level-helped = Depois de uma dica ou de voltar uma jogada, vencer não sobe o seu nível.
level-top = 👑 Você venceu o nível { $level }, e não há outro acima dele.

challenge-to = { $invited }, { $challenger } desafia você no jogo da velha. Você tem um dia para aceitar.
challenge-open = { $challenger } desafia qualquer um no jogo da velha. Joga quem aceitar primeiro em um dia.
challenge-declined = { $invited } recusou o desafio de { $challenger }.
challenge-cancelled = { $challenger } retirou o desafio.
challenge-lapsed = O desafio de { $challenger } expirou. Lance outro com `/ttt challenge`.
name-model = { $model }{ $opponent ->
        [coached] {" "}(coached)
       *[llm] {""}
    }
game-not-perfect = Ninguém pode prometer jogo perfeito nesta variante, então `hard` joga.
game-searching = **O bot está pensando…**
bot-is-opening = O bot está pensando na jogada. O tabuleiro vem em instantes.
game-next = { $mark } Próximo a jogar: { $name }.
game-unrated = Esta partida não vale pontuação.
game-clock = Partida de torneio: { $seconds } s por jogada.
played-bot = O bot pegou { $cell }.
played-engine = O motor pegou { $cell }.
played-hurried = O motor pegou { $cell }, pensando menos que o normal, pois o bot está ocupado.
played-random = O motor estava indisponível, então o bot pegou { $cell } sem pensar.
played-forced = A única jogada possível era { $cell }.
played-coach = O motor só ofereceu ao modelo { $cell }.
played-engine-instead = O motor pegou { $cell }, porque { $why }.
played-bot-instead = O bot pegou { $cell } no mesmo nível, porque { $why }.
fallback-no-model-engine = não há modelo de linguagem e `hard` o substitui
fallback-place-daily-cap = este servidor esgotou as jogadas do modelo por hoje
result-winner = 🏆 **Vitória:** { $winner }.
result-stopped = **Interrompida.**
result-model = O modelo que jogou com { $mark } achou a melhor jogada { $best } de { $moves } vezes.
result-stand-in = Um substituto fez algumas jogadas do modelo. A partida conta, em uma linha à parte do seu histórico.
challenge-title = ⚔️ Um desafio
board-moved = Isto continua aqui: { $where }
notice-accepted = { $name }, { $rival } aceitou o seu desafio: { $where }
notice-rematch = { $name }, { $rival } oferece uma revanche: { $where }
notice-turn = { $name }, é a sua vez contra { $rival }: { $where }
notices-off = Não vou mais avisar sobre suas partidas. Para desfazer: `/ttt settings notices on`.
notices-on = Vou avisar quando aceitarem um desafio, oferecerem revanche ou uma jogada esperar por você.
result-rematch-agreed = Vocês combinaram uma revanche. Se ela não começou, toquem em Revanche de novo.
resume-elsewhere = Você tem um jogo aberto aqui: { $where }
