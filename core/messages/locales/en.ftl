### The English messages, which every other language falls back to.
### **Strong** and `code` are the only markup. Commands, options and their values are never translated.
### A message refers to no other message or term.

language-name = English
list-last = { $first } and { $rest }
list-more = { $first }, { $rest }

## Cells and lines. They go into sentences as $cell, $cells and $lines.

cell-1 = the top-left corner (1)
cell-2 = the top-center (2)
cell-3 = the top-right corner (3)
cell-4 = the middle-left (4)
cell-5 = the center (5)
cell-6 = the middle-right (6)
cell-7 = the bottom-left corner (7)
cell-8 = the bottom-center (8)
cell-9 = the bottom-right corner (9)
line-1 = the top row
line-2 = the middle row
line-3 = the bottom row
line-4 = the left column
line-5 = the middle column
line-6 = the right column
line-7 = the 1-5-9 diagonal
line-8 = the 3-5-7 diagonal
# $cell is a number here.
mark-at = { $mark } on { $cell }
# For screen readers.
cell-description = { $cell }: { $mark ->
        [X] X
        [O] O
       *[empty] empty
    }{ $state ->
        [last] , the last move
        [line] , in the line
        [vanishing] , vanishes next
       *[plain] {""}
    }

## Commands. Discord takes 100 characters for a description, and 32 for the menu entry.

command-ttt = Play tic-tac-toe, or have a board analyzed
command-play = Play a game against the bot
command-challenge = Challenge a person, or whoever accepts first
command-resume = Post your open games here again
command-analyze = Analyze a board: who wins, the best move and why
command-puzzle = Find the winning move, or the only one that saves the game
command-stats = Show a record and rating
command-top = Show the leaderboard
command-settings = Change the bot's settings here (managers only)
command-forget = Erase your data
command-help = A short guide
menu-analyze = Analyze board
option-opponent = How the bot picks its moves
option-mark = Your mark; X moves first
option-variant = Which rules to play by
option-private = Show the game only to you
option-person = Who?
option-board = Such as X.O/..X/... Leave it out for a form that takes several lines
option-allow = Add a channel to those where games may be started
option-disallow = Take a channel off that list
option-everywhere = Allow games in every channel again
option-model = Whether the language model may be used
option-time_limit = Minutes of silence before a player may be nudged
option-cooldown = Seconds that a person waits between new games
option-language = The language of public messages

opponent-llm = a language model, for better or worse
opponent-coached = a language model that picks among the best moves
opponent-perfect = never loses, and sets traps
opponent-easy = overlooks things
opponent-medium = blocks, but can be forked
opponent-learner = learns from every game played here
variant-classic = Classic
variant-misere = Misère
variant-vanishing = Vanishing
rules-classic = three in a row wins
rules-misere = three in a row loses
rules-vanishing = your fourth mark removes your oldest

help-title = **Tic-tac-toe**
help-entry = { $name } – { $meaning }
help-opponents = **Opponents**
help-variants = **Variants**
help-footer = Try `/ttt play perfect o`. To analyze a board that someone posted, pick **Analyze board** in that message's menu.

## Buttons, 75 characters at most, and the form: 24 for its title and its button, 45 for its label.

button-resign = Resign
button-cancel = Cancel
button-hint = Hint
button-again = Play again
button-review = Review
button-accept = Accept
button-decline = Decline
button-withdraw = Withdraw
button-nudge = Nudge
button-claim = Claim the win
button-rematch = Rematch
button-give-up = Give up
button-next = Next puzzle
button-back = Back
button-switch = { $mark } to move
button-play-on = Play on from here
button-explore = Explore
button-forget = Erase my data
button-keep = Keep it
form-title = Analyze a board
form-label = Your board
form-placeholder =
    X _ O
    _ _ X
    _ _ _
form-submit = Analyze
form-unopened = The form did not open. Try again, or put the board after the command: /ttt analyze X.O/..X/...

## A game. $x, $o, $name, $winner and $loser are a person or the bot, as name-bot says it.

name-bot = the bot ({ $opponent })
name-forgotten = someone
game-heading = ❌ { $x } vs ⭕ { $o }
game-rules = **{ $variant }:** { $rules }.
game-no-model = No language model is set up, so `perfect` plays.
game-turn = { $mark } **Your move,** { $name }.
game-thinking = **The model is thinking…** If it has not moved in { $seconds } s, click any cell.
game-nudged = Still there? { $name } is waiting, and may claim the win { $minutes } minutes after this nudge.
game-score = Score: { $x } { $x_wins } – { $o_wins } { $o }, drawn { $draws }
game-vanishing = ⌛ Next to vanish: { $marks }.
played-person = { $mark } played { $cell }.
played-solver = The solver played { $cell }.
played-model = The model chose to play { $strategy ->
        [defensive] defensively
       *[offensive] offensively
    } and took { $cell }.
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
fallback-person-busy = the model is busy with your other games
fallback-daily-cap = the model has used up its moves for today
fallback-person-daily-cap = you have used up your model moves for today
fallback-interrupted = the model's move was interrupted
still-thinking = The model is still thinking. Your turn comes in a moment.
just-started = That game has just started. If you cannot see it, use `/ttt resume`.
resume-none = You have no open game here. Start one with `/ttt play`.
resume-more = You have { $count ->
        [one] 1 older open game
       *[other] { $count } older open games
    } too. Finish or resign these, then use `/ttt resume` again.
hint = 💡 { $why }

result-line = 🏆 **Winner:** { $winner }, with { $lines }.
result-own-line = 🏆 **Winner:** { $winner }, since { $loser } completed { $lines }.
result-resigned = 🏆 **Winner:** { $winner }, since { $loser } resigned.
result-time = 🏆 **Winner:** { $winner }, since { $loser } ran out of time.
result-draw = 🤝 **A draw.**
result-draw-limit = 🤝 **A draw:** the same position three times, or 60 moves.
result-cancelled = **Cancelled.** This game does not count.
result-hints = { $count ->
        [one] 1 hint was
       *[other] { $count } hints were
    } used.
result-practice = This game began from a given position, so it does not count.
result-rating = Rating of { $name }: { $before } → { $after }
result-unrated = Not rated: you two have played your rated games for today.
result-rematch = { $name } would like a rematch.

challenge-to = { $invited }, { $challenger } challenges you to tic-tac-toe. You have an hour to accept.
challenge-open = { $challenger } challenges anyone to tic-tac-toe. The first to accept within an hour plays.
challenge-declined = { $invited } declined the challenge from { $challenger }.
challenge-cancelled = { $challenger } withdrew the challenge.
challenge-lapsed = The challenge from { $challenger } has lapsed. Start another with `/ttt challenge`.

## Analysis. $mark is the side to move and $rival the other; both are X or O.

prospect-win = { $winner } wins in { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
prospect-draw = the game is a draw
verdict-draw = A draw with best play
verdict-won = { $winner } has won
verdict-drawn = The game is drawn
outcome-win = win in { $moves }
outcome-draw = draw
outcome-loss = loss in { $moves }

why-wins = { $mark } wins now: { $cell } completes { $lines }.
why-blocks = { $mark } takes { $cell } to block { $rival } on { $lines }.
why-forks = { $mark } takes { $cell }, a fork.
why-stops-fork = { $rival } could fork at { $cells }; { $mark } stops that by taking { $cell }.
why-quiet = { $mark } takes { $cell }.
why-still-loses = { $rival } can then win at { $cells }.
why-two-threats = { $mark } then threatens to win at { $cells }, and { $rival } can block only one.
why-one-threat = That threatens { $lines }, so { $rival } must answer at { $cell }.
why-over-line = The game is over: { $mark } has completed { $lines }.
why-over-full = The board is full, and neither side has a line.
why-over-limit = The same position has come up three times, or 60 moves have been played.
worth-win = { $mark } wins in { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    } against the best defense.
worth-loss = No move saves the game against best play, and none holds out longer.
worth-any-draw = No move here wins or loses against best play.
worth-only-draw = It is the only move that holds the draw.
worth-draw = It is one of { $count } moves that hold the draw.

analysis-heading = **{ $verdict }.** { $mark } to move.
analysis-over = **{ $verdict }.**
analysis-last-board = The text has { $count } boards; this is the last.
analysis-assumed = The counts are equal, so I took it to be { $mark }'s turn.
# $cell is a number here.
analysis-best = **Best move: { $cell }.** { $why }
analysis-threat = **Threat:** { $mark } needs only { $cell } to complete { $lines }.
analysis-forks = **Fork:** { $mark } can make two threats at once at { $cells }.
analysis-their-forks = **Fork:** given the move, { $mark } could make two threats at once at { $cells }.
analysis-moves = **Every move:** { $moves }
# $cells are numbers here.
analysis-worth = { $cells }: { $outcome }
analysis-line = **Best line:** { $line }
analysis-alt = A tic-tac-toe board, row by row: { $rows }. { $facts }
played-here = **Played on this bot,** with rotations and mirror images:
played-here-games = { $mark } played { $cell } in { $count ->
        [one] 1 game
       *[other] { $count } games
    }, won { $won }% and lost { $lost }%.
played-here-times = { $mark } played { $cell } { $count ->
        [one] once
       *[other] { $count } times
    }, won { $won }% and lost { $lost }%.

## Review and puzzles. $prospect is prospect-win or prospect-draw, and $why is whole sentences.

review-heading = **Review:** ❌ { $x } vs ⭕ { $o }
review-decided = **Move { $number } decided the game.** { $mark } took { $cell }; with best play from that move on, { $prospect }.
review-turned = **Move { $number } was the last mistake.** { $mark } took { $cell }; with best play from that move on, { $prospect }.
review-better = **Better:** { $why }
review-flawless = No move gave away a win or a draw.
review-from-the-start = It was decided from the start: with best play, { $prospect }.
review-unfinished = The game ended early. With best play from there, { $prospect }.
# $cell and $better are numbers here.
review-move = { $number }. { $mark } { $cell } – { $grade }{ $by ->
        [model] {" "}· model
        [solver] {" "}· solver
        [learner] {" "}· learner
       *[person] {""}
    }
grade-best = best
grade-slower-win = slower win (best: { $better })
grade-missed-win = missed win (best: { $better })
grade-losing-move = losing move (best: { $better })
grade-faster-loss = loses sooner ({ $better } lasts longer)
review-alt = A replay of the game: { $moves }

puzzle-win = 🧩 { $name }: **{ $mark } to move and win** in { $moves } moves.
puzzle-draw = 🧩 { $name }: **{ $mark } to move.** Only one move saves the game.
puzzle-right = Right so far. Play it out.
puzzle-solved = ✅ **Solved!**
puzzle-refuted = **Not { $cell }.** With best play from that move on, { $prospect }: { $line }
puzzle-answer = **The answer:** { $why }
puzzle-streak = Streak: { $streak } (best { $best })

## Words in pictures. The font has only ASCII, and a cell has room for about 12 characters.

picture-turn = { $mark } to move
picture-over = Game over
picture-win = Win in { $moves }
picture-draw = Draw
picture-loss = Loss in { $moves }
picture-best = best move
picture-threat = threat
picture-vanishes = goes next
picture-move = { $number }. { $mark } plays { $cell }
picture-grade = { $grade ->
       *[best] best
        [slower-win] slower win
        [missed-win] missed win
        [losing-move] losing move
        [faster-loss] loses sooner
    }

## Records, settings and erasure

stats-heading = **Record of** { $name }
stats-none = { $name } has finished no game here yet.
stats-people = people
stats-record = Against { $rival }: { $wins } won, { $losses } lost, { $draws } drawn · win streak { $streak } (best { $best_streak })
stats-rating = Rating, { $variant }: **{ $points }** after { $games ->
        [one] 1 game
       *[other] { $games } games
    }
stats-best-moves = Best moves: { $percent }% of { $moves }
stats-puzzles = Puzzles: { $wins } of { $tried } solved · streak { $streak } (best { $best_streak })
top-heading = **Leaderboard: { $variant }**
top-row = **{ $rank }.** { $name } – { $points } ({ $games } games)
top-empty = Nobody has { $games } rated games here yet. Start one with `/ttt challenge`.
top-unlisted = { $name } needs { $games ->
        [one] 1 more rated game
       *[other] { $games } more rated games
    } to be listed.

settings-title = **Settings**
settings-saved = **Settings saved**
settings-channels = Channels (`allow`, `disallow`, `everywhere`): { $channels }
settings-everywhere = all
settings-opponent = Default opponent (`opponent`): { $opponent }
settings-model = Language model (`model`): { $state ->
       *[on] allowed
        [off] switched off
        [absent] the host has set none up
    }
settings-time-limit = Time before a nudge (`time_limit`): { $minutes } min
settings-cooldown = Wait between a person's new games (`cooldown`): { $seconds } s
settings-language = Language (`language`): { $language }
settings-how = To change one, name it: `/ttt settings cooldown 30`.

forget-question = This erases your records, your ratings and your link to past games, everywhere on this platform, and resigns your open games. **It cannot be undone.**
forget-done = Your data is erased. Messages that were posted earlier stay in their channels.
forget-kept = Nothing was erased.

## Refusals: what happened, and what to do next

refused-unknown-game = I no longer have that game; unfinished ones are erased after 30 days. Start a new one with `/ttt play`.
refused-unknown-button = I do not know that button. Start a new game with `/ttt play`.
refused-unknown-command = There is no command “{ $word }”. See `/ttt help`.
refused-unknown-word = I do not understand “{ $word }” there. Use: { $usage }
refused-given-twice = You gave more than one { $option }. Use: { $usage }
refused-unknown-person = I cannot find “{ $name }”. Type @ and pick the person from the list.
refused-not-your-board = That board belongs to { $owner }. Start your own with `/ttt play`.
refused-not-your-game = That game is between { $x } and { $o }. Start your own with `/ttt challenge`.
refused-not-your-turn = It is not your turn. You are { $mark }.
refused-cell-taken = Cell { $cell } is taken. Pick one that shows a number.
refused-game-over = That game is over, so there is no move to make.
refused-too-late-to-cancel = You have moved already, so you can only resign.
refused-no-help = No help with your own game while it lasts. You can have it analyzed when it is over.
refused-nothing-to-review = Only a finished game with a move in it can be reviewed.
refused-needs-order = A { $variant } position depends on the order of its marks, which a board does not show. Use “Analyze board” on the game's own message.
refused-challenge-self = You cannot challenge yourself. Try `/ttt puzzle`, or `/ttt challenge` with no name.
refused-challenge-bot = Bots do not accept challenges. To play me, use `/ttt play`.
refused-challenge-unseen = Nobody else would see a challenge here. Use a channel where I may post for everyone, or `/ttt play`.
refused-own-challenge = That is your own challenge. Wait for an answer, or withdraw it.
refused-not-your-challenge = Only the challenger can withdraw a challenge.
refused-not-invited = That challenge is for { $invited }. Start your own with `/ttt challenge`.
refused-already-accepted = That challenge has been taken. Start your own with `/ttt challenge`.
refused-your-own-turn = It is your move. Pick a cell.
refused-too-soon-to-nudge = They still have time. You can nudge them in { $minutes } min.
refused-already-nudged = You have nudged them once. Two minutes after that you can claim the win.
refused-too-soon-to-claim = They still have time. You can claim the win in { $seconds } s.
refused-rival-gone = The other player has left. Find another with `/ttt challenge`.
refused-cooldown = There is a wait between new games here. Try again in { $seconds } s.
refused-wrong-channel = Games are played in { $channels } here.
refused-not-a-manager = Only those who manage this server or workspace can use the settings.
refused-last-channel = That would leave no channel on the list. `allow` another first, or use `everywhere`.
refused-no-channel-list = Games are allowed in every channel, so there is no list to take it off. `allow` the channels that you want, and the rest are left out.
refused-too-many-channels = The list holds { $limit } channels at most. `disallow` one first, or use `everywhere`.
refused-not-your-question = That question was for someone else. Use `/ttt forget` to erase your own data.
refused-flood = That was a lot at once. Try again in a few seconds.
refused-restarting = I am restarting. Your game is safe: try again in a moment.
trouble-database = I cannot reach my database just now. Nothing is lost: try again in a moment.
trouble-unexpected = Something went wrong on my side. Your game is safe: try again, and tell my host if it keeps happening.

## The local chat's page

# Other ways to say it, with commas between.
talk-play = let's play, lets play, let us play, play, new game
talk-tip = Say “let's play”, paste a board, or type `/ttt help`.
page-title = Tic-tac-toe
page-subtitle = Local chat
page-welcome = Play the bot, or paste a board to have it analyzed. Open a second tab to be a second person.
page-you = You are
page-name-rule = Up to 24 letters, digits, dots or dashes
page-input = Say “let's play”, paste a board, or type /
page-send = Send
page-private = Only you can see this
page-offline = The bot is not answering. Reconnecting…
page-board = Board
page-suggestions = Suggestions

## A board that cannot be read

board-error = { $cause } This is a board that works: `X.O/..X/...`
board-too-long = That text is longer than { $limit } characters. Send only the board.
board-no-board = I found no board in that text.
board-cell-count = That board has { $count } cells, not nine.
board-size = That board is { $rows } by { $columns }, not 3 by 3.
board-ragged = The rows differ in length, so I cannot tell which cells are empty.
board-unknown-symbols = I cannot tell which symbol is X and which is O.
board-ambiguous = That text can be read as more than one board.
board-counts = No game reaches that board: X has { $x ->
        [one] 1 mark
       *[other] { $x } marks
    } and O has { $o }, but the sides take turns.
board-two-winners = No game reaches that board: both sides have a line.
board-moved-after-win = No game reaches that board: { $loser } moved after { $winner } had won.
board-wrong-turn = It cannot be { $mark } to move: { $mark } has just moved.
board-unclear-turn = The text gives the move to both X and O. Name only one.
