unreadable-thing =
    { $what ->
        [match] Diese gespeicherte Partie
        [rules] Dieses Regelwerk
        [ruling] Dieses Urteil
       *[link] Dieser Link
    }
unreadable-newer =
    { unreadable-thing } stammt von einer neueren Version der Website. Lade neu und versuch es noch einmal.
unreadable-damaged = { unreadable-thing } ist beschädigt oder unvollständig und lässt sich nicht öffnen.
unreadable-because = { unreadable-thing } lässt sich nicht öffnen. { $reason }
unreadable-long-link = Dieser Link ist zu lang, um von uns zu sein.
unreadable-large-link = Dieser Link enthält zu viel, um von uns zu sein.
unreadable-long-name = Ein Name hat höchstens { $most } Zeichen.
unreadable-long-ruling = Der Schiedsrichter verfolgt höchstens { $most } Züge.
