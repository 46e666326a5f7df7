## A game. $x, $o, $name, $winner and $loser are a person or the bot, as name-bot says it.

name-bot = the bot ({ $opponent })
name-level = level { $level }
name-at-level = { $name } at level { $level }
name-forgotten = someone
game-heading = ❌ { $x } vs ⭕ { $o }
game-rules = **{ $variant }:** { $rules }.
game-no-model = No language model is set up, so { $opponent } plays.
game-turn = { $mark } **Your move,** { $name }.
game-thinking = **The model is thinking…**
game-nudged = Still there? { $name } is waiting, and may claim the win { $minutes } min after this nudge.
game-draw-offered = 🤝 { $name } offers a draw. { $rival } can accept it, or decline by playing on.
game-score = Score: { $x } { $x_wins } – { $o_wins } { $o }, drawn { $draws }
game-vanishing = ⌛ Next to vanish: { $marks }.
played-person = { $mark } played { $cell }.
played-solver = The solver played { $cell }.
played-model = The model played { $cell }.
played-reason = 💬 “{ $reason }”
played-learner = The learner played { $cell }. It has seen { $games ->
        [one] 1 game
       *[other] { $games } games
    }.
played-instead = The solver played { $cell }, because { $why }.
fallback-no-model = no language model is set up and `perfect` stands in
fallback-not-allowed = the language model is switched off here
fallback-timeout = the model ran out of time
fallback-provider = the model's service failed
fallback-invalid = the model gave no usable answer
fallback-illegal = the model picked a cell that it could not take
fallback-resting = the model keeps failing and is taking a break
fallback-busy = the model is busy with other games
fallback-coach-busy = the model was not offered its moves in time
fallback-person-busy = the model is busy with your other games
fallback-daily-cap = the model has used up its moves for today
fallback-person-daily-cap = you have used up your model moves for today
fallback-interrupted = the model's move was interrupted
still-thinking = The bot is still thinking. Your turn comes in a moment.
just-started = That game has just started. If you cannot see it, use `/ttt resume`.
resume-none = You have no open game here. Start one with `/ttt play`.
resume-more = You have { $count ->
        [one] 1 older open game
       *[other] { $count } older open games
    } too. Finish or resign these, then use `/ttt resume` again.
hint = 💡 { $why }
resign-question = 🏳️ **Resign,** { $name }? { $rated ->
        [yes] It counts as a loss, for your rating too.
       *[no] It counts as a loss.
    }

result-line = 🏆 **Winner:** { $winner }, with { $lines }.
result-own-line = 🏆 **Winner:** { $winner }, since { $loser } completed { $lines }.
result-resigned = 🏆 **Winner:** { $winner }, since { $loser } resigned.
result-time = 🏆 **Winner:** { $winner }, since { $loser } ran out of time.
result-sits-out = { $name } sits out until they press **Next game**.
result-draw = 🤝 **A draw.**
result-try-ultimate = Want more room? **Ultimate** is nine boards in one.
result-agreed = 🤝 **A draw,** by agreement.
result-dead = 🤝 **A draw:** nobody can get three boards in a row any more.
result-draw-limit = 🤝 **A draw:** the same position three times, or 60 moves.
result-cancelled = **Cancelled.** This game does not count.
result-hints = { $count ->
        [one] 1 hint was
       *[other] { $count } hints were
    } used.
result-takebacks = { $count ->
        [one] 1 move was
       *[other] { $count } moves were
    } taken back.
result-practice = This game began from a given position, so it does not count.
result-rating = Rating of { $name }: { $before } → { $after }
result-unrated = Not rated: you two have played your rated games for today.
result-rematch = { $name } would like a rematch.
level-up = ⬆️ You go up to level { $level }.
level-down = That was two losses in a row, so you go down to level { $level }.
level-kept = You stay at level { $level }.
level-at-risk = You stay at level { $level }. A second loss in a row takes you one down.
level-kept-with-help = You stay at level { $level }, since only a win without help counts.
level-helped = After a hint or a takeback, a win does not raise your level.
level-top = 👑 You have beaten level { $level }, and there is none above it.

challenge-to = { $invited }, { $challenger } challenges you to tic-tac-toe. You have a day to accept.
challenge-open = { $challenger } challenges anyone to tic-tac-toe. The first to accept within a day plays.
challenge-declined = { $invited } declined the challenge from { $challenger }.
challenge-cancelled = { $challenger } withdrew the challenge.
challenge-lapsed = The challenge from { $challenger } has lapsed. Start another with `/ttt challenge`.
name-model = { $model }{ $opponent ->
        [coached] {" "}(coached)
       *[llm] {""}
    }
game-not-perfect = Nobody can promise perfect play in this variant, so `hard` plays.
game-searching = **The bot is thinking…**
bot-is-opening = The bot is thinking about its move. The board follows in a moment.
game-next = { $mark } Next to move: { $name }.
game-unrated = This game is not rated.
game-clock = Tournament game: { $seconds } s for each move.
played-bot = The bot played { $cell }.
played-engine = The engine played { $cell }.
played-hurried = The engine played { $cell }, after less thought than usual, since the bot is busy.
played-random = The engine was out of reach, so the bot played { $cell } without thinking.
played-forced = The only move on offer was { $cell }.
played-coach = The engine offered the model only { $cell }.
played-engine-instead = The engine played { $cell }, because { $why }.
played-bot-instead = The bot played { $cell } at the same level, because { $why }.
fallback-no-model-engine = no language model is set up and `hard` stands in
fallback-place-daily-cap = this server has used up its model moves for today
result-winner = 🏆 **Winner:** { $winner }.
result-stopped = **Stopped.**
result-model = The model that played { $mark } found the best move { $best ->
        [one] once
       *[other] { $best } times
    } of { $moves }.
result-stand-in = A stand-in made some of the model's moves. The game counts, on a line of its own in your record.
challenge-title = ⚔️ A challenge
board-moved = This goes on in another message: { $where }
notice-accepted = { $name }, { $rival } has accepted your challenge: { $where }
notice-rematch = { $name }, { $rival } offers you a rematch: { $where }
notice-turn = { $name }, it is your move against { $rival }: { $where }
notices-off = I will no longer ping you about your games. To undo that: `/ttt settings notices on`.
notices-on = I will ping you when a challenge is accepted, a rematch is offered, or a move is waiting for you.
result-rematch-agreed = You have agreed on a rematch. If it has not begun, press Rematch again.
resume-elsewhere = You have a game open here: { $where }
