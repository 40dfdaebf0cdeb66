pages-quiz = Quiz
pages-your-turn = À toi de jouer
pages-play = Jouer contre des bots : { $rules }
pages-search = Recherche
pages-unstarted =
    Les quiz et les outils de cette page ne peuvent pas démarrer. L’hébergeur du site doit servir
    { $file } en text/javascript, mais il a répondu { $answer }.
pages-unreachable =
    Les quiz et les outils de cette page n’ont pas été téléchargés. Vérifie ta connexion, et
    recharge la page.
pages-on-disk =
    Les quiz et les outils ne démarrent pas dans une page ouverte depuis le disque. Publie le site,
    ou prévisualise-le avec « president-site serve ».
pages-language = Langue
pages-untranslated = Cette page n’existe qu’en { $language }.
pages-language-unreachable = Cette langue n’est pas encore sur cet appareil. Réessaie une fois en ligne.
