# Model-written and model-labelled, before any tuning. Only measure on these: never tune to them.
# Each question lists every section that answers it.
i said pass earlier but now i want to put down my king: &back [rules/questions/#can-i-come-back-in-after-passing, rules/#rule-after-pass, rules/house-rules/#coming-back, learn/passing/]
once you've passed are you done for that pile: *back
he passed and then played is that allowed: *back
is it ok to hold back my ace and just pass: &willing [rules/questions/#pass-by-choice, rules/#rule-after-pass, learn/passing/]
am i obliged to beat it when im able to: *willing
nothing in my hand is high enough what now: [rules/questions/#cant-play, rules/#rule-after-pass, learn/passing/]
my only remaining card is a two do i lose: &finish [rules/questions/#end-on-a-2, rules/house-rules/#rule-forbidden-finish]
she won with a 2 does that count: *finish
are you allowed to finish with jokers: *finish
jack on top of a jack: &equal [rules/questions/#can-i-play-equal-cards, rules/#rule-equal-rank, rules/questions/#does-an-equal-card-skip-the-next-player, rules/variations/#equal-rank-skip]
does it need to be higher or is the same value fine: *equal
if i match his card does the next guy lose his go: [rules/questions/#does-an-equal-card-skip-the-next-player, rules/variations/#equal-rank-skip, rules/variations/#only-skips, rules/presets/#equal-skip]
three 5s on two 9s: &count [rules/questions/#same-number, rules/#rule-wrong-count, learn/answering/]
do doubles beat a single ace: *count
will one deuce take a pair of kings: [rules/questions/#two-on-a-pair, rules/#rule-wrong-count, rules/house-rules/#rule-trump-rank]
does the pile get wiped after a two: [rules/questions/#two-clears, rules/house-rules/#rule-clear-rank]
whats better an ace or a 2: &high [rules/questions/#which-card-is-highest, rules/#rule-ranks, learn/goal/]
order of the cards from worst to best: *high
is spades higher than hearts: [rules/questions/#suits, rules/#rule-ranks, rules/questions/#which-card-is-highest, learn/goal/]
can i put down 7 8 9 together: &runs [rules/questions/#runs, rules/#rule-mixed-ranks]
are poker hands a thing in this game: *runs
i have three queens can i use just two of them: [rules/questions/#split-a-set, rules/#rule-mixed-ranks, learn/leading/]
nobody could beat my cards so what happens: &won [rules/questions/#everyone-passes, rules/#rule-trick-end, learn/next-lead/]
when do we clear the middle: *won
it came back to me can i go higher on my own card: [rules/questions/#own-cards, rules/#rule-trick-end, learn/next-lead/]
what happens when someone drops all four 8s: [rules/questions/#what-does-four-of-a-kind-do, rules/#rule-four-clears, learn/four-of-a-kind/, rules/classic/#four-of-a-kind]
do quads beat a pair of twos: [rules/questions/#can-i-play-four-of-a-kind-on-anything, rules/house-rules/#rule-four-beats-any, rules/#rule-four-clears, learn/four-of-a-kind/]
can i slap down the other two sixes when its not my turn: [rules/questions/#out-of-turn, rules/house-rules/#rule-completing-four-clears]
how long does the revolution go on for: [rules/variations/#rule-revolution, rules/questions/#does-four-of-a-kind-start-a-revolution, learn/variations/#revolution]
what can a joker be used as: [rules/house-rules/#rule-jokers, rules/questions/#jokers]
winner of the trick has no cards left whose go is it: [rules/questions/#who-leads-after-someone-goes-out, rules/#rule-trick-end, rules/questions/#who-leads-if-i-clear-the-table-with-my-last-cards, learn/going-out/, rules/classic/#going-out]
do we keep going after the first person is out: [rules/questions/#when-does-a-round-end, rules/#rule-going-out, rules/#rule-round-over, learn/going-out/, rules/classic/#going-out]
who plays the very first card: [rules/questions/#who-starts, rules/#rule-first-lead, rules/classic/#who-starts]
does the prez or the bum begin the second game: [rules/questions/#who-starts, rules/#rule-next-lead, rules/questions/#why-does-last-place-lead, rules/variations/#president-leads]
do i need to open with the three of clubs: [rules/questions/#starting-card, rules/classic/#who-starts, rules/#rule-first-lead, rules/house-rules/#rule-must-open-with-card]
table is empty and i dont want to go: [rules/questions/#pass-the-lead, rules/#rule-must-lead, rules/variations/#rule-leader-may-pass, rules/variations/#letting-the-leader-pass, learn/leading/]
does the loser really have to hand over his 2s: &gives [rules/questions/#what-does-last-place-give-away, rules/#rule-swap, learn/swap/, rules/classic/#the-swap]
how does the card exchange work: *gives
can the president return whatever he likes: [rules/questions/#give-back, rules/questions/#what-does-last-place-give-away, rules/#rule-swap, learn/swap/, rules/classic/#the-swap]
how many cards does the vp get: [rules/questions/#who-else-swaps, rules/#rule-vices-from, learn/swap/, rules/classic/#the-swap]
whose job is it to shuffle: [rules/questions/#who-deals, rules/#deal, rules/variations/#rule-dealer]
some people got more cards than me: [rules/questions/#hand-size, rules/questions/#how-many-people-can-play, rules/#deal, rules/classic/#setting-up]
theres only 2 of us can we still play: &people [rules/questions/#how-many-people-can-play]
max amount of players: *people
do we need one pack or two: [rules/questions/#which-cards, rules/#rule-decks, rules/side-by-side/]
do we go left or right: [rules/questions/#direction, rules/#rule-first-lead, rules/classic/#who-starts]
what do you call the person who comes third: [rules/#rule-titles, rules/classic/#titles, learn/going-out/]
do we have to move chairs: [rules/questions/#seats, rules/classic/#rule-reseat, rules/#the-next-round]
how many points is president worth: [rules/questions/#how-do-you-score, rules/classic/#rule-scoring, learn/classic/#keeping-score]
how many rounds is a game: [rules/questions/#game-end, rules/classic/#rule-scoring, learn/classic/#keeping-score]
whats the point of the game: [rules/questions/#goal, learn/goal/, rules/, "#the-game-in-five-points"]
is this the same as arsehole: [rules/history/#what-else-is-it-called, rules/questions/#why-does-the-game-have-a-rude-name]
where did this game originate: [rules/history/#who-invented-it, rules/history/#does-it-come-from-japan]
does an 8 skip someone: [rules/questions/#special-cards, rules/variations/#rule-skip-rank, rules/presets/#eight-skips, learn/variations/#skips]
any tips for winning more: [play/strategy/]
printable rules: [rules/sheets/]
revoltion: [rules/variations/#rule-revolution, rules/questions/#does-four-of-a-kind-start-a-revolution, rules/presets/#revolution, learn/variations/#revolution]
am i allowed to look at the cards already played: [rules/questions/#looking, rules/#rule-trick-end]
do you have to say last card like in uno: [rules/questions/#announce]
can i play against the computer: [play/]
