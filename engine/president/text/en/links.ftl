### Why a link or a save cannot be opened. $what is link, match, rules or ruling.

unreadable-thing =
    { $what ->
        [match] This saved match
        [rules] This set of rules
        [ruling] This ruling
       *[link] This link
    }
unreadable-newer = { unreadable-thing } comes from a newer version of the site. Reload, and try again.
unreadable-damaged = { unreadable-thing } is damaged or incomplete, so it cannot be opened.
# $reason is a whole sentence.
unreadable-because = { unreadable-thing } cannot be opened. { $reason }
unreadable-long-link = This link is too long to be one of ours.
unreadable-large-link = This link holds too much to be one of ours.
unreadable-long-name = A name is at most { $most } characters.
unreadable-long-ruling = The referee follows at most { $most } moves.
