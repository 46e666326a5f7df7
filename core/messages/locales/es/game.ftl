## A game

name-bot = el bot ({ $opponent })
name-level = nivel { $level }
name-at-level = { $name } en el nivel { $level }
name-forgotten = Alguien
game-heading = ❌ { $x } contra ⭕ { $o }
game-rules = **{ $variant }:** { $rules }.
game-no-model = No hay ningún modelo de lenguaje, así que juega { $opponent }.
game-turn = { $mark } **Te toca,** { $name }.
game-thinking = **El modelo está pensando…**
game-nudged = ¿Sigues ahí? { $name } espera y podrá reclamar la victoria { $minutes } min después de este aviso.
game-draw-offered = 🤝 { $name } ofrece empate. { $rival } puede aceptarlo, o rechazarlo con su próxima jugada.
game-score = Marcador: { $x } { $x_wins } – { $o_wins } { $o }, empates: { $draws }
game-vanishing = ⌛ Lo próximo en desaparecer: { $marks }.
played-person = { $mark } jugó en { $cell }.
played-solver = El motor jugó en { $cell }.
played-model = El modelo jugó { $cell }.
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
fallback-coach-busy = el modelo no recibió sus opciones a tiempo
fallback-person-busy = el modelo está ocupado con tus otras partidas
fallback-daily-cap = el modelo agotó sus jugadas de hoy
fallback-person-daily-cap = agotaste tus jugadas del modelo por hoy
fallback-interrupted = la jugada del modelo se interrumpió
still-thinking = El bot sigue pensando. Enseguida te toca.
just-started = Esa partida acaba de empezar. Si no la ves, usa `/ttt resume`.
resume-none = No tienes ninguna partida en curso aquí. Empieza una con `/ttt play`.
resume-more = También tienes { $count ->
        [one] 1 partida anterior
       *[other] { $count } partidas anteriores
    } en curso. Termina o abandona estas y vuelve a usar `/ttt resume`.
hint = 💡 { $why }
resign-question = 🏳️ **¿Abandonas,** { $name }? { $rated ->
        [yes] Cuenta como derrota, también para tu puntuación.
       *[no] Cuenta como derrota.
    }

result-line = 🏆 **Gana** { $winner }, con { $lines }.
result-own-line = 🏆 **Gana** { $winner }, porque { $loser } completó { $lines }.
result-resigned = 🏆 **Gana** { $winner }, porque { $loser } abandonó.
result-time = 🏆 **Gana** { $winner }, porque { $loser } se quedó sin tiempo.
result-sits-out = { $name } queda en pausa hasta que pulse **Siguiente partida**.
result-draw = 🤝 **Empate.**
result-try-ultimate = ¿Quieres más espacio? **Definitivo** son nueve tableros en uno.
result-agreed = 🤝 **Empate** de común acuerdo.
result-dead = 🤝 **Empate:** ya nadie puede lograr tres tableros en raya.
result-draw-limit = 🤝 **Empate:** la misma posición tres veces, o 60 jugadas.
result-cancelled = **Cancelada.** Esta partida no cuenta.
result-hints = { $count ->
        [one] Se usó 1 pista
       *[other] Se usaron { $count } pistas
    }.
result-takebacks = { $count ->
        [one] Se deshizo 1 jugada
       *[other] Se deshicieron { $count } jugadas
    }.
result-practice = Esta partida empezó en una posición dada, así que no cuenta.
result-rating = Puntuación de { $name }: { $before } → { $after }
result-unrated = No puntúa: ya se jugaron las partidas puntuadas de hoy entre estas dos personas.
result-rematch = { $name } quiere la revancha.
level-up = ⬆️ Subes al nivel { $level }.
level-down = Son dos derrotas seguidas, así que bajas al nivel { $level }.
level-kept = Sigues en el nivel { $level }.
level-at-risk = Sigues en el nivel { $level }. Con una segunda derrota seguida bajas uno.
level-kept-with-help = Sigues en el nivel { $level }, porque solo cuenta ganar sin ayuda.
level-helped = Tras una pista o deshacer una jugada, ganar no sube tu nivel.
level-top = 👑 Has vencido al nivel { $level }, y no hay otro más alto.

challenge-to = { $invited }, { $challenger } te desafía al tres en raya. Tienes un día para aceptar.
challenge-open = { $challenger } desafía a cualquiera al tres en raya. Juega quien acepte primero en un día.
challenge-declined = { $invited } rechazó el reto de { $challenger }.
challenge-cancelled = { $challenger } retiró el reto.
challenge-lapsed = El reto de { $challenger } caducó. Lanza otro con `/ttt challenge`.
name-model = { $model }{ $opponent ->
        [coached] {" "}(coached)
       *[llm] {""}
    }
game-not-perfect = Nadie puede prometer un juego perfecto en esta variante, así que juega `hard`.
game-searching = **El bot está pensando…**
bot-is-opening = El bot está pensando su jugada. El tablero llega enseguida.
game-next = { $mark } Ahora juega: { $name }.
game-unrated = Esta partida no puntúa.
game-clock = Partida de torneo: { $seconds } s por jugada.
played-bot = El bot jugó { $cell }.
played-engine = El motor jugó { $cell }.
played-hurried = El motor jugó { $cell }, pensando menos de lo normal porque el bot está ocupado.
played-random = El motor no estaba disponible, así que el bot jugó { $cell } sin pensar.
played-forced = La única jugada posible era { $cell }.
played-coach = El motor solo le ofreció al modelo { $cell }.
played-engine-instead = El motor jugó { $cell }, porque { $why }.
played-bot-instead = El bot jugó { $cell } al mismo nivel, porque { $why }.
fallback-no-model-engine = no hay modelo de lenguaje y `hard` lo sustituye
fallback-place-daily-cap = este servidor ha agotado sus jugadas del modelo por hoy
result-winner = 🏆 **Gana:** { $winner }.
result-stopped = **Detenida.**
result-model = El modelo que jugó con { $mark } halló la mejor jugada { $best } de { $moves } veces.
result-stand-in = Un suplente hizo algunas jugadas del modelo. La partida cuenta, en una línea aparte de tu historial.
challenge-title = ⚔️ Un desafío
board-moved = Esto continúa aquí: { $where }
notice-accepted = { $name }, { $rival } ha aceptado tu desafío: { $where }
notice-rematch = { $name }, { $rival } te ofrece la revancha: { $where }
notice-turn = { $name }, te toca contra { $rival }: { $where }
notices-off = Ya no te avisaré sobre tus partidas. Para deshacerlo: `/ttt settings notices on`.
notices-on = Te avisaré cuando acepten un desafío, te ofrezcan la revancha o te espere una jugada.
result-rematch-agreed = Habéis acordado la revancha. Si no ha empezado, pulsad Revancha otra vez.
resume-elsewhere = Tienes una partida abierta aquí: { $where }
