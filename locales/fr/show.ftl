command-caesar-show = Mettre deux gladiateurs de la maison à l’affiche, et laisser le public parier
    .first = Un gladiateur de la maison
    .second = L’autre

show = Spectacle de César
show-lesson = Les gestionnaires désignent deux gladiateurs de la maison avec `/caesar show`. L’affiche donne leurs chances, et tu as { $seconds } secondes pour parier. Le combat suit, avec des postures tirées au sort. Si la défaite vide une bourse, montre ton pouce à César.
show-rules = Parie de { $least } à { $most } { currency-name } sur un camp, une seule fois. Les paris gagnants se partagent les paris perdants au prorata, moins { $fee } %. En cas de match nul ou de camp sans pari, tout est remboursé.

## The card

show-opening = { $wording ->
   *[0] Des trompettes ! Du sable ! Des olives hors de prix ! Faites vos jeux.
    [1] Les lions ont posé leur journée, et sont venus voir. Faites vos jeux.
    [2] L’augure a consulté les poulets sacrés. Ils disent « faites vos jeux ».
    [3] On avait promis du pain et des jeux. Il n’y a plus de pain. Faites vos jeux.
    [4] César est venu, il a vu, il s’est assis. Faites vos jeux.
}
show-chance = { $fighter } gagne dans **{ $chance } %** des cas
show-draw-chance = 🤝 { $chance } % de leurs combats finissent en match nul.
show-pool = { $bets ->
    [0] { $coin } Pas encore de pari
    [one] { $coin } { $coins } en { $bets } pari · rapporte ×{ $pays }
   *[other] { $coin } { $coins } en { $bets } paris · rapporte ×{ $pays }
}
show-closes = ⏳ Les paris ferment { $when }.
show-caption-odds = { $first } % contre { $second } %
show-called-off = Le spectacle a été annulé avant le combat, et tous les paris sont remboursés.

## Betting

show-bet-on = Parier sur { $fighter }
show-amount = Combien ? De { $least } à { $most }
show-bad-amount = { $typed } n’est pas un pari. Tape un nombre entier de { $least } à { $most }.
show-bet-placed = { $coin } Tu as parié **{ $coins }** sur { $fighter }. Tes gains éventuels iront droit dans ton porte-monnaie.
show-bet-stands = Tu as déjà parié { $coins } sur { $fighter }, et rien ne va plus. Installe-toi et regarde.
show-own = Tu as ouvert ce spectacle : tu ne peux donc pas y parier. Quelqu’un d’autre parmi les gestionnaires peut ouvrir le prochain.
show-closed = Les paris de ce spectacle sont clos. Attends le prochain.
show-full = Ce spectacle a déjà ses { $most } paris. Attends le prochain.

## The fight

show-salute = Les jeux sont faits. Les gladiateurs saluent César, qui regarde ailleurs.
show-caption-salute = Le salut
show-odds-were = { $is_upset ->
    [yes] Coup de théâtre, avec { $chance } % de chances !
   *[no] L’affiche annonçait { $chance } %.
}
show-no-bets = { $coin } Personne n’avait parié.
show-bets-returned = { $is_draw ->
    [yes] { $coin } Tous les paris sont remboursés.
   *[no] { $coin } Un des camps n’avait aucun soutien : tous les paris sont remboursés.
}
show-thumb = { $verdict ->
   *[spare] Pouce levé · { $count }
    [kill] Pouce baissé · { $count }
}
show-thumb-shown = Tu as montré ton pouce, et César l’a vu. À César de décider.
show-verdict-given = César a tranché : tu peux ranger ton pouce.

## The playground's first screen

show-try = 🎪 Donner un spectacle
show-try-blurb = La légion combat. Change de membre, et parie.
