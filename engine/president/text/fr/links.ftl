unreadable-thing =
    { $what ->
        [match] Cette partie enregistrée
        [rules] Cet ensemble de règles
        [ruling] Cette décision
       *[link] Ce lien
    }
unreadable-newer =
    { unreadable-thing } vient d’une version plus récente du site. Recharge la page, et réessaie.
unreadable-damaged = { unreadable-thing } ne peut pas s’ouvrir : son contenu est abîmé ou incomplet.
unreadable-because = { unreadable-thing } ne peut pas s’ouvrir. { $reason }
unreadable-long-link = Ce lien est trop long pour venir de ce site.
unreadable-large-link = Ce lien contient trop de données pour venir de ce site.
unreadable-long-name = Un nom compte au plus { $most } caractères.
unreadable-long-ruling = L’arbitre suit au plus { $most } coups.
