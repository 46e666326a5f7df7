### Brazilian Portuguese, model-translated from en.ftl.

language-name = Português (Brasil)
list-last = { $first } e { $rest }
list-more = { $first }, { $rest }

## Cells and lines

cell-1 = o canto superior esquerdo (1)
cell-2 = a lateral de cima (2)
cell-3 = o canto superior direito (3)
cell-4 = a lateral esquerda (4)
cell-5 = o centro (5)
cell-6 = a lateral direita (6)
cell-7 = o canto inferior esquerdo (7)
cell-8 = a lateral de baixo (8)
cell-9 = o canto inferior direito (9)
line-1 = a linha de cima
line-2 = a linha do meio
line-3 = a linha de baixo
line-4 = a coluna da esquerda
line-5 = a coluna do meio
line-6 = a coluna da direita
line-7 = a diagonal 1-5-9
line-8 = a diagonal 3-5-7
mark-at = { $mark } na casa { $cell }
cell-description = { $cell }: { $mark ->
        [X] X
        [O] O
       *[empty] livre
    }{ $state ->
        [last] , última jogada
        [line] , parte da trinca
        [vanishing] , próxima a sumir
       *[plain] {""}
    }

## Commands

command-ttt = Jogue o jogo da velha ou peça a análise de um tabuleiro
command-play = Jogue uma partida contra o bot
command-challenge = Desafie uma pessoa, ou quem aceitar primeiro
command-resume = Publique aqui de novo suas partidas em andamento
command-analyze = Analise um tabuleiro: quem vence, a melhor jogada e por quê
command-puzzle = Ache a jogada vencedora, ou a única que salva a partida
command-stats = Veja um histórico e a pontuação
command-top = Veja o ranking
command-settings = Altere as configurações do bot aqui (só para quem administra)
command-forget = Apague seus dados
command-help = Um guia rápido
menu-analyze = Analisar tabuleiro
option-opponent = Como o bot escolhe as jogadas
option-mark = Seu símbolo; X começa
option-variant = Com quais regras jogar
option-private = Mostrar a partida só para você
option-person = Quem?
option-board = Por exemplo, X.O/..X/... Deixe em branco para abrir um formulário de várias linhas
option-allow = Adicione um canal à lista daqueles em que se pode começar uma partida
option-disallow = Tire um canal dessa lista
option-everywhere = Volte a permitir partidas em todos os canais
option-model = Se o modelo de linguagem pode ser usado
option-time_limit = Minutos de silêncio até que se possa cutucar alguém
option-cooldown = Segundos que uma pessoa espera entre novas partidas
option-language = O idioma das mensagens públicas

opponent-llm = um modelo de linguagem, para o bem ou para o mal
opponent-coached = um modelo de linguagem que escolhe entre as melhores jogadas
opponent-perfect = nunca perde e prepara armadilhas
opponent-easy = deixa coisas passarem
opponent-medium = bloqueia, mas pode cair em ameaça dupla
opponent-learner = aprende com cada partida jogada aqui
variant-classic = Clássico
variant-misere = Misère
variant-vanishing = Sumiço
rules-classic = quem alinha três vence
rules-misere = quem alinha três perde
rules-vanishing = sua quarta marca apaga a sua mais antiga

help-title = **Jogo da velha**
help-entry = { $name } – { $meaning }
help-opponents = **Oponentes**
help-variants = **Variantes**
help-footer = Experimente `/ttt play perfect o`. Para analisar um tabuleiro que alguém publicou, escolha **Analisar tabuleiro** no menu da mensagem.

## Buttons and the form

button-resign = Abandonar
button-cancel = Cancelar
button-hint = Dica
button-again = Jogar de novo
button-review = Revisar
button-accept = Aceitar
button-decline = Recusar
button-withdraw = Retirar
button-nudge = Cutucar
button-claim = Reivindicar a vitória
button-rematch = Revanche
button-give-up = Desistir
button-next = Próximo problema
button-back = Voltar
button-switch = Vez de { $mark }
button-play-on = Jogar a partir daqui
button-explore = Explorar
button-forget = Apagar meus dados
button-keep = Manter
form-title = Analisar um tabuleiro
form-label = Seu tabuleiro
form-placeholder =
    X _ O
    _ _ X
    _ _ _
form-submit = Analisar
form-unopened = O formulário não abriu. Tente de novo ou escreva o tabuleiro depois do comando: /ttt analyze X.O/..X/...

## A game

name-bot = o bot ({ $opponent })
name-forgotten = Alguém
game-heading = ❌ { $x } contra ⭕ { $o }
game-rules = **{ $variant }:** { $rules }.
game-no-model = Não há modelo de linguagem configurado, então quem joga é `perfect`.
game-turn = { $mark } **Sua vez,** { $name }.
game-thinking = **O modelo está pensando…** Se ele não jogar em { $seconds } s, clique em qualquer casa.
game-nudged = Ainda está aí? { $name } está esperando e poderá reivindicar a vitória { $minutes } minutos depois desta cutucada.
game-score = Placar: { $x } { $x_wins } – { $o_wins } { $o }, empates: { $draws }
game-vanishing = ⌛ Prestes a sumir: { $marks }.
played-person = { $mark } marcou { $cell }.
played-solver = O motor marcou { $cell }.
played-model = O modelo decidiu jogar { $strategy ->
        [defensive] na defesa
       *[offensive] no ataque
    } e marcou { $cell }.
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
fallback-person-busy = o modelo está ocupado com suas outras partidas
fallback-daily-cap = o modelo esgotou as jogadas de hoje
fallback-person-daily-cap = você esgotou suas jogadas do modelo por hoje
fallback-interrupted = a jogada do modelo foi interrompida
still-thinking = O modelo ainda está pensando. Sua vez já vai chegar.
just-started = Essa partida acabou de começar. Se ela não aparecer, use `/ttt resume`.
resume-none = Você não tem partida em andamento aqui. Comece uma com `/ttt play`.
resume-more = Você também tem { $count ->
        [one] { $count } partida mais antiga
       *[other] { $count } partidas mais antigas
    } em andamento. Termine ou abandone estas e use `/ttt resume` de novo.
hint = 💡 { $why }

result-line = 🏆 **Quem venceu:** { $winner }, com { $lines }.
result-own-line = 🏆 **Quem venceu:** { $winner }, pois { $loser } completou { $lines }.
result-resigned = 🏆 **Quem venceu:** { $winner }, pois { $loser } abandonou a partida.
result-time = 🏆 **Quem venceu:** { $winner }, pois { $loser } estourou o tempo.
result-draw = 🤝 **Deu velha: empate.**
result-draw-limit = 🤝 **Empate:** a mesma posição três vezes, ou 60 jogadas.
result-cancelled = **Cancelada.** Esta partida não conta.
result-hints = { $count ->
        [one] { $count } dica usada
       *[other] { $count } dicas usadas
    }.
result-practice = Esta partida começou de uma posição pronta, então não conta.
result-rating = Pontuação de { $name }: { $before } → { $after }
result-unrated = Não vale pontos: vocês já jogaram entre si as partidas ranqueadas de hoje.
result-rematch = { $name } quer revanche.

challenge-to = { $invited }, { $challenger } desafia você para um jogo da velha. Você tem uma hora para aceitar.
challenge-open = { $challenger } desafia qualquer pessoa para um jogo da velha. Joga quem aceitar primeiro em até uma hora.
challenge-declined = { $invited } recusou o desafio de { $challenger }.
challenge-cancelled = { $challenger } retirou o desafio.
challenge-lapsed = O desafio de { $challenger } expirou. Lance outro com `/ttt challenge`.

## Analysis

prospect-win = { $winner } vence em { $moves ->
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }
prospect-draw = a partida termina empatada
verdict-draw = Empate com jogo perfeito
verdict-won = { $winner } venceu
verdict-drawn = A partida terminou empatada
outcome-win = vence em { $moves }
outcome-draw = empate
outcome-loss = perde em { $moves }

why-wins = { $mark } vence agora: { $cell } completa { $lines }.
why-blocks = { $mark } marca { $cell } para impedir que { $rival } complete { $lines }.
why-forks = { $mark } marca { $cell } e cria uma ameaça dupla.
why-stops-fork = { $rival } poderia criar uma ameaça dupla com { $cells }; { $mark } evita isso marcando { $cell }.
why-quiet = { $mark } marca { $cell }.
why-still-loses = Depois, { $rival } pode vencer com { $cells }.
why-two-threats = Aí { $mark } ameaça vencer com { $cells }, e { $rival } só consegue bloquear uma casa.
why-one-threat = Isso ameaça completar { $lines }, então { $rival } precisa responder com { $cell }.
why-over-line = A partida acabou: { $mark } completou { $lines }.
why-over-full = O tabuleiro está cheio e ninguém alinhou três.
why-over-limit = A mesma posição apareceu três vezes, ou foram feitas 60 jogadas.
worth-win = { $mark } vence em { $moves ->
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    } contra a melhor defesa.
worth-loss = Nenhuma jogada salva a partida contra um jogo perfeito, e nenhuma resiste por mais tempo.
worth-any-draw = Aqui nenhuma jogada vence nem perde com jogo perfeito.
worth-only-draw = É a única jogada que segura o empate.
worth-draw = É uma das { $count } jogadas que seguram o empate.

analysis-heading = **{ $verdict }.** Vez de { $mark }.
analysis-over = **{ $verdict }.**
analysis-last-board = O texto tem { $count } tabuleiros; este é o último.
analysis-assumed = O número de marcas é igual, então considerei que é a vez de { $mark }.
analysis-best = **Melhor jogada: { $cell }.** { $why }
analysis-threat = **Ameaça:** { $mark } só precisa marcar { $cell } para completar { $lines }.
analysis-forks = **Ameaça dupla:** { $mark } pode criar duas ameaças de uma vez com { $cells }.
analysis-their-forks = **Ameaça dupla:** se tivesse a vez, { $mark } poderia criar duas ameaças ao mesmo tempo com { $cells }.
analysis-moves = **Todas as jogadas:** { $moves }
analysis-worth = { $cells }: { $outcome }
analysis-line = **Melhor sequência:** { $line }
analysis-alt = Um tabuleiro de jogo da velha, linha por linha: { $rows }. { $facts }
played-here = **Jogadas feitas neste bot,** contando rotações e espelhamentos:
played-here-games = { $mark } marcou { $cell } em { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }, venceu { $won }% e perdeu { $lost }%.
played-here-times = { $mark } marcou { $cell } { $count ->
        [one] { $count } vez
       *[other] { $count } vezes
    }, venceu { $won }% e perdeu { $lost }%.

## Review and puzzles

review-heading = **Revisão:** ❌ { $x } contra ⭕ { $o }
review-decided = **A jogada { $number } decidiu a partida.** { $mark } marcou { $cell }; com jogo perfeito a partir dessa jogada, { $prospect }.
review-turned = **A jogada { $number } foi o último erro.** { $mark } marcou { $cell }; com jogo perfeito a partir dessa jogada, { $prospect }.
review-better = **Melhor:** { $why }
review-flawless = Nenhuma jogada desperdiçou uma vitória ou um empate.
review-from-the-start = Estava decidida desde o início: com jogo perfeito, { $prospect }.
review-unfinished = A partida acabou antes da hora. Com jogo perfeito a partir dali, { $prospect }.
review-move = { $number }. { $mark } { $cell } – { $grade }{ $by ->
        [model] {" "}· modelo
        [solver] {" "}· motor
        [learner] {" "}· aprendiz
       *[person] {""}
    }
grade-best = a melhor
grade-slower-win = vitória mais lenta (a melhor: { $better })
grade-missed-win = vitória desperdiçada (a melhor: { $better })
grade-losing-move = jogada perdedora (a melhor: { $better })
grade-faster-loss = perde mais cedo ({ $better } resiste mais)
review-alt = Replay da partida: { $moves }

puzzle-win = 🧩 { $name }: **{ $mark } joga e vence** em { $moves } jogadas.
puzzle-draw = 🧩 { $name }: **Vez de { $mark }.** Só uma jogada salva a partida.
puzzle-right = Certo até aqui. Jogue até o fim.
puzzle-solved = ✅ **Resolvido!**
puzzle-refuted = **Não era { $cell }.** Com jogo perfeito a partir dessa jogada, { $prospect }: { $line }
puzzle-answer = **A resposta:** { $why }
puzzle-streak = Sequência: { $streak } (recorde: { $best })

## Pictures

picture-turn = Vez de { $mark }
picture-over = Fim de jogo
picture-win = Vence em { $moves }
picture-draw = Empate
picture-loss = Perde em { $moves }
picture-best = melhor jogada
picture-threat = perigo
picture-vanishes = vai sumir
picture-move = { $number }. { $mark } joga na casa { $cell }
picture-grade = { $grade ->
       *[best] a melhor
        [slower-win] vence mais devagar
        [missed-win] deixa de vencer
        [losing-move] jogada perdedora
        [faster-loss] perde mais cedo
    }

## Records, settings and erasure

stats-heading = **Histórico de** { $name }
stats-none = { $name } ainda não terminou nenhuma partida aqui.
stats-people = pessoas
stats-record = Contra { $rival }: { $wins ->
        [0] 0 vitórias
        [one] { $wins } vitória
       *[other] { $wins } vitórias
    }, { $losses ->
        [0] 0 derrotas
        [one] { $losses } derrota
       *[other] { $losses } derrotas
    }, { $draws ->
        [0] 0 empates
        [one] { $draws } empate
       *[other] { $draws } empates
    } · vitórias seguidas: { $streak } (recorde: { $best_streak })
stats-rating = Pontuação, { $variant }: **{ $points }** após { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }
stats-best-moves = Melhores jogadas: { $percent }% de { $moves }
stats-puzzles = Problemas resolvidos: { $wins } de { $tried } · sequência: { $streak } (recorde: { $best_streak })
top-heading = **Ranking: { $variant }**
top-row = **{ $rank }.** { $name } – { $points } ({ $games } partidas)
top-empty = Ninguém tem { $games } partidas ranqueadas aqui ainda. Comece uma com `/ttt challenge`.
top-unlisted = { $name } precisa de mais { $games ->
        [one] { $games } partida ranqueada
       *[other] { $games } partidas ranqueadas
    } para entrar no ranking.

settings-title = **Configurações**
settings-saved = **Configurações salvas**
settings-channels = Canais (`allow`, `disallow`, `everywhere`): { $channels }
settings-everywhere = todos
settings-opponent = Oponente padrão (`opponent`): { $opponent }
settings-model = Modelo de linguagem (`model`): { $state ->
       *[on] permitido
        [off] desativado
        [absent] quem hospeda o bot não configurou nenhum
    }
settings-time-limit = Tempo até poder cutucar (`time_limit`): { $minutes } min
settings-cooldown = Espera entre novas partidas de uma pessoa (`cooldown`): { $seconds } s
settings-language = Idioma (`language`): { $language }
settings-how = Para mudar uma configuração, diga o nome dela: `/ttt settings cooldown 30`.

forget-question = Isso apaga seu histórico, suas pontuações e seu vínculo com partidas passadas, em toda esta plataforma, e abandona suas partidas em andamento. **Não dá para desfazer.**
forget-done = Seus dados foram apagados. As mensagens já publicadas continuam nos canais.
forget-kept = Nada foi apagado.

## Refusals

refused-unknown-game = Não tenho mais essa partida; as inacabadas são apagadas depois de 30 dias. Comece outra com `/ttt play`.
refused-unknown-button = Não conheço esse botão. Comece uma nova partida com `/ttt play`.
refused-unknown-command = O comando “{ $word }” não existe. Veja `/ttt help`.
refused-unknown-word = Não entendi “{ $word }” aí. Use: { $usage }
refused-given-twice = Você informou { $option } mais de uma vez. Use: { $usage }
refused-unknown-person = Não encontrei “{ $name }”. Digite @ e escolha a pessoa na lista.
refused-not-your-board = Esse tabuleiro é de { $owner }. Comece o seu com `/ttt play`.
refused-not-your-game = Essa partida é entre { $x } e { $o }. Comece a sua com `/ttt challenge`.
refused-not-your-turn = Não é a sua vez. Você joga com { $mark }.
refused-cell-taken = A casa { $cell } está ocupada. Escolha uma que mostre um número.
refused-game-over = Essa partida acabou, então não há jogada a fazer.
refused-too-late-to-cancel = Você já jogou, então só pode abandonar.
refused-no-help = Nada de ajuda na sua própria partida enquanto ela durar. Você pode pedir a análise quando ela acabar.
refused-nothing-to-review = Só dá para revisar uma partida encerrada que tenha pelo menos uma jogada.
refused-needs-order = Uma posição de { $variant } depende da ordem das marcas, que um tabuleiro não mostra. Use “Analisar tabuleiro” na mensagem da partida.
refused-challenge-self = Você não pode se desafiar. Tente `/ttt puzzle`, ou `/ttt challenge` sem nome.
refused-challenge-bot = Bots não aceitam desafios. Para jogar contra mim, use `/ttt play`.
refused-challenge-unseen = Ninguém mais veria um desafio aqui. Use um canal em que eu possa publicar para todo mundo, ou `/ttt play`.
refused-own-challenge = Esse desafio é seu. Espere uma resposta ou retire o desafio.
refused-not-your-challenge = Só quem lançou o desafio pode retirá-lo.
refused-not-invited = Esse desafio é para { $invited }. Lance o seu com `/ttt challenge`.
refused-already-accepted = Esse desafio já foi aceito. Lance o seu com `/ttt challenge`.
refused-your-own-turn = É a sua vez. Escolha uma casa.
refused-too-soon-to-nudge = A outra pessoa ainda tem tempo. Você poderá cutucar em { $minutes } min.
refused-already-nudged = Você já cutucou uma vez. Dois minutos depois da cutucada, você pode reivindicar a vitória.
refused-too-soon-to-claim = A outra pessoa ainda tem tempo. Você poderá reivindicar a vitória em { $seconds } s.
refused-rival-gone = A outra pessoa saiu. Encontre mais alguém com `/ttt challenge`.
refused-cooldown = Aqui há uma espera entre novas partidas. Tente de novo em { $seconds } s.
refused-wrong-channel = Aqui as partidas são jogadas em { $channels }.
refused-not-a-manager = Só quem administra este servidor ou workspace pode usar as configurações.
refused-last-channel = A lista ficaria sem nenhum canal. Antes, adicione outro com `allow`, ou use `everywhere`.
refused-no-channel-list = As partidas são permitidas em todos os canais, então não há lista. Adicione com `allow` os canais que quiser, e os outros ficam de fora.
refused-too-many-channels = A lista aceita no máximo { $limit } canais. Antes, tire um com `disallow`, ou use `everywhere`.
refused-not-your-question = Essa pergunta era para outra pessoa. Use `/ttt forget` para apagar seus próprios dados.
refused-flood = Foi muita coisa de uma vez. Tente de novo em alguns segundos.
refused-restarting = Estou reiniciando. Sua partida está a salvo: tente de novo daqui a pouco.
trouble-database = Não consigo acessar meu banco de dados agora. Nada foi perdido: tente de novo daqui a pouco.
trouble-unexpected = Algo deu errado do meu lado. Sua partida está a salvo: tente de novo e, se continuar acontecendo, avise quem me hospeda.

## The local chat's page

talk-play = vamos jogar, bora jogar, jogar, novo jogo, nova partida
talk-tip = Diga “vamos jogar”, cole um tabuleiro ou digite `/ttt help`.
page-title = Jogo da velha
page-subtitle = Chat local
page-welcome = Jogue contra o bot ou cole um tabuleiro para ver a análise. Abra outra aba para ser uma segunda pessoa.
page-you = Você é
page-name-rule = Até 24 letras, números, pontos ou hifens
page-input = Diga “vamos jogar”, cole um tabuleiro ou digite /
page-send = Enviar
page-private = Só você pode ver isto
page-offline = O bot não está respondendo. Reconectando…
page-board = Tabuleiro
page-suggestions = Sugestões

## Unreadable boards

board-error = { $cause } Este tabuleiro funciona: `X.O/..X/...`
board-too-long = Esse texto tem mais de { $limit } caracteres. Envie só o tabuleiro.
board-no-board = Não encontrei nenhum tabuleiro nesse texto.
board-cell-count = Esse tabuleiro tem { $count ->
        [0] 0 casas
        [one] { $count } casa
       *[other] { $count } casas
    }, e não nove.
board-size = Esse tabuleiro é de { $rows } por { $columns }, e não de 3 por 3.
board-ragged = As linhas têm tamanhos diferentes, então não sei quais casas estão livres.
board-unknown-symbols = Não sei qual símbolo é X e qual é O.
board-ambiguous = Esse texto pode ser lido como mais de um tabuleiro.
board-counts = Nenhuma partida chega a esse tabuleiro: X tem { $x ->
        [0] 0 marcas
        [one] { $x } marca
       *[other] { $x } marcas
    } e O tem { $o }, mas os lados jogam alternadamente.
board-two-winners = Nenhuma partida chega a esse tabuleiro: os dois lados alinharam três.
board-moved-after-win = Nenhuma partida chega a esse tabuleiro: { $loser } jogou depois que { $winner } já tinha vencido.
board-wrong-turn = Não pode ser a vez de { $mark }: { $mark } acabou de jogar.
board-unclear-turn = O texto dá a vez tanto a X quanto a O. Indique só um.
