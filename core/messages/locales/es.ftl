### Spanish, model-translated from en.ftl.

language-name = Español
list-last = { $first } y { $rest }
list-more = { $first }, { $rest }

## Cells and lines

cell-1 = la esquina superior izquierda (1)
cell-2 = el lado superior (2)
cell-3 = la esquina superior derecha (3)
cell-4 = el lado izquierdo (4)
cell-5 = el centro (5)
cell-6 = el lado derecho (6)
cell-7 = la esquina inferior izquierda (7)
cell-8 = el lado inferior (8)
cell-9 = la esquina inferior derecha (9)
line-1 = la fila superior
line-2 = la fila central
line-3 = la fila inferior
line-4 = la columna izquierda
line-5 = la columna central
line-6 = la columna derecha
line-7 = la diagonal 1-5-9
line-8 = la diagonal 3-5-7
mark-at = { $mark } en la casilla { $cell }
cell-description = { $cell }: { $mark ->
        [X] X
        [O] O
       *[empty] libre
    }{ $state ->
        [last] , última jugada
        [line] , parte de la línea
        [vanishing] , próxima en desaparecer
       *[plain] {""}
    }

## Commands

command-ttt = Juega al tres en raya o analiza un tablero
command-play = Juega una partida contra el bot
command-challenge = Reta a una persona, o a quien acepte primero
command-resume = Vuelve a publicar aquí tus partidas en curso
command-analyze = Analiza un tablero: quién gana, la mejor jugada y por qué
command-puzzle = Encuentra la jugada ganadora, o la única que salva la partida
command-stats = Muestra un historial y su puntuación
command-top = Muestra la clasificación
command-settings = Cambia los ajustes del bot aquí (solo para quienes administran)
command-forget = Borra tus datos
command-help = Una guía breve
menu-analyze = Analizar tablero
option-opponent = Cómo elige el bot sus jugadas
option-mark = Tu ficha; empieza X
option-variant = Con qué reglas jugar
option-private = Mostrarte la partida solo a ti
option-person = ¿Quién?
option-board = Por ejemplo, X.O/..X/... Omítelo para abrir un formulario de varias líneas
option-allow = Añade un canal a la lista de canales donde se pueden empezar partidas
option-disallow = Quita un canal de esa lista
option-everywhere = Vuelve a permitir partidas en todos los canales
option-model = Si se puede usar el modelo de lenguaje
option-time_limit = Minutos de silencio antes de poder dar un toque a alguien
option-cooldown = Segundos que espera una persona entre partidas nuevas
option-language = El idioma de los mensajes públicos

opponent-llm = un modelo de lenguaje, para bien o para mal
opponent-coached = un modelo de lenguaje que elige entre las mejores jugadas
opponent-perfect = nunca pierde y tiende trampas
opponent-easy = se le escapan cosas
opponent-medium = bloquea, pero puede caer en una doble amenaza
opponent-learner = aprende de cada partida que se juega aquí
variant-classic = Clásico
variant-misere = Misère
variant-vanishing = Fichas fugaces
rules-classic = quien hace tres en raya gana
rules-misere = quien hace tres en raya pierde
rules-vanishing = tu cuarta ficha elimina tu ficha más antigua

help-title = **Tres en raya**
help-entry = { $name } – { $meaning }
help-opponents = **Rivales**
help-variants = **Variantes**
help-footer = Prueba `/ttt play perfect o`. Para analizar un tablero que alguien haya publicado, elige **Analizar tablero** en el menú de ese mensaje.

## Buttons and the form

button-resign = Abandonar
button-cancel = Cancelar
button-hint = Pista
button-again = Jugar otra vez
button-review = Repasar
button-accept = Aceptar
button-decline = Rechazar
button-withdraw = Retirar
button-nudge = Dar un toque
button-claim = Reclamar la victoria
button-rematch = Revancha
button-give-up = Rendirse
button-next = Siguiente problema
button-back = Atrás
button-switch = Juega { $mark }
button-play-on = Jugar desde aquí
button-explore = Explorar
button-forget = Borrar mis datos
button-keep = Conservarlos
form-title = Analizar un tablero
form-label = Tu tablero
form-placeholder =
    X _ O
    _ _ X
    _ _ _
form-submit = Analizar
form-unopened = El formulario no se abrió. Inténtalo de nuevo o escribe el tablero después del comando: /ttt analyze X.O/..X/...

## A game

name-bot = el bot ({ $opponent })
name-forgotten = Alguien
game-heading = ❌ { $x } contra ⭕ { $o }
game-rules = **{ $variant }:** { $rules }.
game-no-model = No hay ningún modelo de lenguaje configurado, así que juega `perfect`.
game-turn = { $mark } **Te toca,** { $name }.
game-thinking = **El modelo está pensando…** Si no ha jugado en { $seconds } s, pulsa cualquier casilla.
game-nudged = ¿Sigues ahí? { $name } está esperando y podrá reclamar la victoria { $minutes } minutos después de este toque.
game-score = Marcador: { $x } { $x_wins } – { $o_wins } { $o }, empates: { $draws }
game-vanishing = ⌛ Lo próximo en desaparecer: { $marks }.
played-person = { $mark } jugó en { $cell }.
played-solver = El motor jugó en { $cell }.
played-model = El modelo decidió jugar { $strategy ->
        [defensive] a la defensiva
       *[offensive] al ataque
    } y ocupó { $cell }.
played-reason = 💬 «{ $reason }»
played-learner = El aprendiz jugó en { $cell }. Ha visto { $games ->
        [one] 1 partida
       *[other] { $games } partidas
    }.
played-instead = El motor jugó en { $cell } porque { $why }.
fallback-no-model = no hay ningún modelo de lenguaje configurado y lo sustituye `perfect`
fallback-not-allowed = el modelo de lenguaje está desactivado aquí
fallback-timeout = al modelo se le acabó el tiempo
fallback-provider = el servicio del modelo falló
fallback-invalid = el modelo no dio una respuesta válida
fallback-illegal = el modelo eligió una casilla que no podía ocupar
fallback-resting = el modelo no deja de fallar y se está tomando un descanso
fallback-busy = el modelo está ocupado con otras partidas
fallback-person-busy = el modelo está ocupado con tus otras partidas
fallback-daily-cap = el modelo agotó sus jugadas de hoy
fallback-person-daily-cap = agotaste tus jugadas del modelo por hoy
fallback-interrupted = la jugada del modelo se interrumpió
still-thinking = El modelo sigue pensando. Enseguida te toca.
just-started = Esa partida acaba de empezar. Si no la ves, usa `/ttt resume`.
resume-none = No tienes ninguna partida en curso aquí. Empieza una con `/ttt play`.
resume-more = También tienes { $count ->
        [one] 1 partida anterior
       *[other] { $count } partidas anteriores
    } en curso. Termina o abandona estas y vuelve a usar `/ttt resume`.
hint = 💡 { $why }

result-line = 🏆 **Gana** { $winner }, con { $lines }.
result-own-line = 🏆 **Gana** { $winner }, porque { $loser } completó { $lines }.
result-resigned = 🏆 **Gana** { $winner }, porque { $loser } abandonó.
result-time = 🏆 **Gana** { $winner }, porque { $loser } se quedó sin tiempo.
result-draw = 🤝 **Empate.**
result-draw-limit = 🤝 **Empate:** la misma posición tres veces, o 60 jugadas.
result-cancelled = **Cancelada.** Esta partida no cuenta.
result-hints = { $count ->
        [one] Se usó 1 pista
       *[other] Se usaron { $count } pistas
    }.
result-practice = Esta partida empezó en una posición dada, así que no cuenta.
result-rating = Puntuación de { $name }: { $before } → { $after }
result-unrated = No puntúa: ya se jugaron las partidas puntuadas de hoy entre estas dos personas.
result-rematch = { $name } quiere la revancha.

challenge-to = { $invited }, { $challenger } te reta al tres en raya. Tienes una hora para aceptar.
challenge-open = { $challenger } reta a cualquiera al tres en raya. Juega quien acepte primero en el plazo de una hora.
challenge-declined = { $invited } rechazó el reto de { $challenger }.
challenge-cancelled = { $challenger } retiró el reto.
challenge-lapsed = El reto de { $challenger } caducó. Lanza otro con `/ttt challenge`.

## Analysis

prospect-win = { $winner } gana en { $moves ->
        [one] 1 jugada
       *[other] { $moves } jugadas
    }
prospect-draw = la partida acaba en empate
verdict-draw = Empate con juego perfecto
verdict-won = Ganó { $winner }
verdict-drawn = La partida acabó en empate
outcome-win = gana en { $moves }
outcome-draw = empate
outcome-loss = pierde en { $moves }

why-wins = { $mark } gana ya: con { $cell } completa { $lines }.
why-blocks = { $mark } ocupa { $cell } para bloquear a { $rival } en { $lines }.
why-forks = { $mark } ocupa { $cell } y crea una doble amenaza.
why-stops-fork = { $rival } podría crear una doble amenaza en { $cells }; { $mark } lo impide ocupando { $cell }.
why-quiet = { $mark } ocupa { $cell }.
why-still-loses = Después, { $rival } puede ganar en { $cells }.
why-two-threats = Después, { $mark } amenaza con ganar en { $cells }, y { $rival } solo puede bloquear una casilla.
why-one-threat = Así amenaza con completar { $lines }, por lo que { $rival } debe responder en { $cell }.
why-over-line = La partida terminó: { $mark } completó { $lines }.
why-over-full = El tablero está lleno y nadie tiene tres en raya.
why-over-limit = Se dio tres veces la misma posición, o se llegó a las 60 jugadas.
worth-win = { $mark } gana en { $moves ->
        [one] 1 jugada
       *[other] { $moves } jugadas
    } contra la mejor defensa.
worth-loss = Ninguna jugada salva la partida contra un juego perfecto, y ninguna resiste más.
worth-any-draw = Aquí ninguna jugada gana ni pierde con juego perfecto.
worth-only-draw = Es la única jugada que mantiene el empate.
worth-draw = Es una de las { $count } jugadas que mantienen el empate.

analysis-heading = **{ $verdict }.** Juega { $mark }.
analysis-over = **{ $verdict }.**
analysis-last-board = El texto tiene { $count } tableros; este es el último.
analysis-assumed = Hay tantas X como O, así que supuse que le toca a { $mark }.
analysis-best = **Mejor jugada: { $cell }.** { $why }
analysis-threat = **Amenaza:** { $mark } solo necesita { $cell } para completar { $lines }.
analysis-forks = **Doble amenaza:** { $mark } puede crear dos amenazas a la vez en { $cells }.
analysis-their-forks = **Doble amenaza:** si le tocara, { $mark } podría crear dos amenazas a la vez en { $cells }.
analysis-moves = **Todas las jugadas:** { $moves }
analysis-worth = { $cells }: { $outcome }
analysis-line = **Mejor continuación:** { $line }
analysis-alt = Un tablero de tres en raya, fila por fila: { $rows }. { $facts }
played-here = **Jugado en este bot,** contando giros y reflejos:
played-here-games = { $mark } ocupó { $cell } en { $count ->
        [one] 1 partida
       *[other] { $count } partidas
    }; ganó el { $won } % y perdió el { $lost } %.
played-here-times = { $mark } ocupó { $cell } { $count ->
        [one] una vez
       *[other] { $count } veces
    }; ganó el { $won } % y perdió el { $lost } %.

## Review and puzzles

review-heading = **Repaso:** ❌ { $x } contra ⭕ { $o }
review-decided = **La jugada { $number } decidió la partida.** { $mark } ocupó { $cell }; con juego perfecto a partir de esa jugada, { $prospect }.
review-turned = **La jugada { $number } fue el último error.** { $mark } ocupó { $cell }; con juego perfecto a partir de esa jugada, { $prospect }.
review-better = **Mejor:** { $why }
review-flawless = Ninguna jugada dejó escapar una victoria ni un empate.
review-from-the-start = Estaba decidida desde el principio: con juego perfecto, { $prospect }.
review-unfinished = La partida terminó antes de tiempo. Con juego perfecto desde ahí, { $prospect }.
review-move = { $number }. { $mark } { $cell } – { $grade }{ $by ->
        [model] {" "}· modelo
        [solver] {" "}· motor
        [learner] {" "}· aprendiz
       *[person] {""}
    }
grade-best = la mejor
grade-slower-win = victoria más lenta (la mejor: { $better })
grade-missed-win = deja escapar la victoria (la mejor: { $better })
grade-losing-move = jugada perdedora (la mejor: { $better })
grade-faster-loss = pierde antes ({ $better } resiste más)
review-alt = Repetición de la partida: { $moves }

puzzle-win = 🧩 { $name }: **{ $mark } juega y gana** en { $moves } jugadas.
puzzle-draw = 🧩 { $name }: **Juega { $mark }.** Solo una jugada salva la partida.
puzzle-right = Vas bien. Sigue hasta el final.
puzzle-solved = ✅ **¡Resuelto!**
puzzle-refuted = **No era { $cell }.** Con juego perfecto a partir de esa jugada, { $prospect }: { $line }
puzzle-answer = **La solución:** { $why }
puzzle-streak = Racha: { $streak } (récord: { $best })

## Pictures

picture-turn = Juega { $mark }
picture-over = Fin de la partida
picture-win = Gana en { $moves }
picture-draw = Empate
picture-loss = Pierde en { $moves }
picture-best = mejor jugada
picture-threat = amenaza
picture-vanishes = por salir
picture-move = { $number }. { $mark } juega en { $cell }
picture-grade = { $grade ->
       *[best] la mejor
        [slower-win] gana con retraso
        [missed-win] deja escapar la victoria
        [losing-move] jugada perdedora
        [faster-loss] pierde antes
    }

## Records, settings and erasure

stats-heading = **Historial de** { $name }
stats-none = { $name } aún no ha terminado ninguna partida aquí.
stats-people = personas
stats-record = Contra { $rival }: { $wins ->
        [one] 1 victoria
       *[other] { $wins } victorias
    }, { $losses ->
        [one] 1 derrota
       *[other] { $losses } derrotas
    }, { $draws ->
        [one] 1 empate
       *[other] { $draws } empates
    } · racha de victorias: { $streak } (récord: { $best_streak })
stats-rating = Puntuación, { $variant }: **{ $points }** tras { $games ->
        [one] 1 partida
       *[other] { $games } partidas
    }
stats-best-moves = Mejores jugadas: { $percent } % de { $moves }
stats-puzzles = Problemas resueltos: { $wins } de { $tried } · racha: { $streak } (récord: { $best_streak })
top-heading = **Clasificación: { $variant }**
top-row = **{ $rank }.** { $name } – { $points } ({ $games } partidas)
top-empty = Aquí nadie tiene aún { $games } partidas puntuadas. Empieza una con `/ttt challenge`.
top-unlisted = { $name } necesita { $games ->
        [one] 1 partida puntuada
       *[other] { $games } partidas puntuadas
    } más para entrar en la clasificación.

settings-title = **Ajustes**
settings-saved = **Ajustes guardados**
settings-channels = Canales (`allow`, `disallow`, `everywhere`): { $channels }
settings-everywhere = todos
settings-opponent = Rival predeterminado (`opponent`): { $opponent }
settings-model = Modelo de lenguaje (`model`): { $state ->
       *[on] permitido
        [off] desactivado
        [absent] quien aloja el bot no ha configurado ninguno
    }
settings-time-limit = Tiempo antes de un toque (`time_limit`): { $minutes } min
settings-cooldown = Espera entre partidas nuevas de una persona (`cooldown`): { $seconds } s
settings-language = Idioma (`language`): { $language }
settings-how = Para cambiar un ajuste, indica su nombre: `/ttt settings cooldown 30`.

forget-question = Esto borra tu historial, tus puntuaciones y tu vínculo con partidas pasadas en toda esta plataforma, y da por abandonadas tus partidas en curso. **No se puede deshacer.**
forget-done = Tus datos se borraron. Los mensajes ya publicados siguen en sus canales.
forget-kept = No se borró nada.

## Refusals

refused-unknown-game = Ya no tengo esa partida; las que quedan sin terminar se borran a los 30 días. Empieza otra con `/ttt play`.
refused-unknown-button = No conozco ese botón. Empieza una partida nueva con `/ttt play`.
refused-unknown-command = No existe el comando «{ $word }». Consulta `/ttt help`.
refused-unknown-word = No entiendo «{ $word }» ahí. Usa: { $usage }
refused-given-twice = Indicaste { $option } más de una vez. Usa: { $usage }
refused-unknown-person = No encuentro a «{ $name }». Escribe @ y elige a la persona en la lista.
refused-not-your-board = Ese tablero es de { $owner }. Empieza el tuyo con `/ttt play`.
refused-not-your-game = Esa partida es entre { $x } y { $o }. Empieza la tuya con `/ttt challenge`.
refused-not-your-turn = No es tu turno. Juegas con { $mark }.
refused-cell-taken = La casilla { $cell } está ocupada. Elige una que muestre un número.
refused-game-over = Esa partida terminó, así que no hay jugada que hacer.
refused-too-late-to-cancel = Ya hiciste una jugada, así que solo puedes abandonar.
refused-no-help = No hay ayuda con tu propia partida mientras dure. Podrás analizarla cuando termine.
refused-nothing-to-review = Solo se puede repasar una partida terminada que tenga alguna jugada.
refused-needs-order = Una posición de { $variant } depende del orden de sus marcas, que un tablero no muestra. Usa «Analizar tablero» en el mensaje de la partida.
refused-challenge-self = No puedes retarte. Prueba `/ttt puzzle`, o `/ttt challenge` sin nombre.
refused-challenge-bot = Los bots no aceptan retos. Para jugar contra mí, usa `/ttt play`.
refused-challenge-unseen = Nadie más vería un reto aquí. Usa un canal donde yo pueda publicar para todo el mundo, o `/ttt play`.
refused-own-challenge = Ese reto es tuyo. Espera una respuesta o retíralo.
refused-not-your-challenge = Solo quien lanza un reto puede retirarlo.
refused-not-invited = Ese reto es para { $invited }. Lanza el tuyo con `/ttt challenge`.
refused-already-accepted = Ese reto ya fue aceptado. Lanza el tuyo con `/ttt challenge`.
refused-your-own-turn = Te toca a ti. Elige una casilla.
refused-too-soon-to-nudge = Tu rival aún tiene tiempo. Podrás darle un toque en { $minutes } min.
refused-already-nudged = Ya le diste un toque. Dos minutos después del toque podrás reclamar la victoria.
refused-too-soon-to-claim = Tu rival aún tiene tiempo. Podrás reclamar la victoria en { $seconds } s.
refused-rival-gone = Tu rival se fue. Busca a otra persona con `/ttt challenge`.
refused-cooldown = Aquí hay que esperar entre partidas nuevas. Inténtalo de nuevo en { $seconds } s.
refused-wrong-channel = Aquí las partidas se juegan en { $channels }.
refused-not-a-manager = Solo quienes administran este servidor o espacio de trabajo pueden usar los ajustes.
refused-last-channel = La lista se quedaría sin canales. Añade antes otro con `allow`, o usa `everywhere`.
refused-no-channel-list = Se puede jugar en todos los canales, así que no hay lista de la que quitarlo. Añade con `allow` los canales que quieras y los demás quedarán fuera.
refused-too-many-channels = La lista admite { $limit } canales como máximo. Quita antes uno con `disallow`, o usa `everywhere`.
refused-not-your-question = Esa pregunta era para otra persona. Usa `/ttt forget` para borrar tus propios datos.
refused-flood = Eso fue mucho de golpe. Inténtalo de nuevo en unos segundos.
refused-restarting = Me estoy reiniciando. Tu partida está a salvo: inténtalo de nuevo en un momento.
trouble-database = Ahora mismo no puedo acceder a mi base de datos. No se perdió nada: inténtalo de nuevo en un momento.
trouble-unexpected = Algo falló por mi parte. Tu partida está a salvo: inténtalo de nuevo y, si sigue pasando, avisa a quien me aloja.

## The local chat's page

talk-play = juguemos, vamos a jugar, jugamos, jugar, nueva partida, partida nueva, nuevo juego
talk-tip = Di «juguemos», pega un tablero o escribe `/ttt help`.
page-title = Tres en raya
page-subtitle = Chat local
page-welcome = Juega contra el bot o pega un tablero para analizarlo. Abre otra pestaña para ser una segunda persona.
page-you = Eres
page-name-rule = Hasta 24 letras, números, puntos o guiones
page-input = Di «juguemos», pega un tablero o escribe /
page-send = Enviar
page-private = Solo tú puedes ver esto
page-offline = El bot no responde. Reconectando…
page-board = Tablero
page-suggestions = Sugerencias

## Unreadable boards

board-error = { $cause } Este tablero sí funciona: `X.O/..X/...`
board-too-long = Ese texto tiene más de { $limit } caracteres. Envía solo el tablero.
board-no-board = No encontré ningún tablero en ese texto.
board-cell-count = Ese tablero tiene { $count ->
        [one] 1 casilla
       *[other] { $count } casillas
    }, no nueve.
board-size = Ese tablero es de { $rows } por { $columns }, no de 3 por 3.
board-ragged = Las filas no miden lo mismo, así que no sé qué casillas están libres.
board-unknown-symbols = No sé qué símbolo es X y cuál es O.
board-ambiguous = Ese texto se puede leer como más de un tablero.
board-counts = Ninguna partida llega a ese tablero: X tiene { $x ->
        [one] 1 ficha
       *[other] { $x } fichas
    } y O tiene { $o }, pero se juega por turnos.
board-two-winners = Ninguna partida llega a ese tablero: ambos bandos tienen tres en raya.
board-moved-after-win = Ninguna partida llega a ese tablero: { $loser } jugó cuando { $winner } ya había ganado.
board-wrong-turn = No puede tocarle a { $mark }: { $mark } acaba de jugar.
board-unclear-turn = El texto da el turno tanto a X como a O. Indica solo uno.
