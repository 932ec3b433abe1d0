command-caesar-show = Lancer un combat entre deux gladiateurs de la maison, sur lequel les membres peuvent parier
    .first = Un gladiateur de la maison
    .second = L’autre

show = Spectacle de César
show-lesson = Les gestionnaires choisissent deux gladiateurs de la maison avec `/caesar show`. Tu vois leurs chances de gagner, et tu as { $seconds } secondes pour parier. Puis ils combattent avec des actions tirées au hasard. Si le trésor du perdant est vide, tu peux voter pour qu’il vive ou qu’il meure.
show-rules = Tu peux parier une seule fois, de { $least } à { $most } { currency-name }. Les gagnants se partagent les paris des perdants, et un plus gros pari donne une plus grosse part. Le bot garde { $fee } % des paris perdants. Après un match nul, ou si tout le monde a parié sur le même gladiateur, tous les paris sont remboursés.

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
show-caption-odds = Chances : { $first } % et { $second } %
show-called-off = Le spectacle a été annulé avant le combat, et tous les paris sont remboursés.

## Betting

show-bet-on = Parier sur { $fighter }
show-amount = Combien ? De { $least } à { $most }
show-bad-amount = Je ne peux pas utiliser { $typed } comme pari. Tape un nombre entier de { $least } à { $most }.
show-bet-placed = { $coin } Tu as parié **{ $coins }** sur { $fighter }. Si tu gagnes, tes gains en { currency-name } iront dans ton porte-monnaie.
show-bet-stands = Tu as déjà parié { $coins } sur { $fighter }, et un pari ne peut pas être changé. Le combat commence bientôt.
show-own = Tu as ouvert ce spectacle : tu ne peux donc pas y parier. Quelqu’un d’autre parmi les gestionnaires peut ouvrir le prochain.
show-closed = Tu ne peux plus parier sur ce spectacle. Attends le prochain.
show-full = Ce spectacle est complet, avec { $most } paris. Attends le prochain.

## The fight

show-salute = Les jeux sont faits. Les gladiateurs saluent César, qui regarde ailleurs.
show-caption-salute = Le salut
show-odds-were = { $is_upset ->
    [yes] C’est une surprise : il n’y avait que { $chance } % de chances.
   *[no] Ce résultat avait { $chance } % de chances d’arriver.
}
show-no-bets = { $coin } Personne n’avait parié.
show-bets-returned = { $is_draw ->
    [yes] { $coin } Tous les paris sont remboursés.
   *[no] { $coin } Personne n’a parié sur l’un des gladiateurs, donc tous les paris sont remboursés.
}
show-thumb = { $verdict ->
   *[spare] Pouce levé · { $count }
    [kill] Pouce baissé · { $count }
}
show-thumb-shown = Tu as déjà voté. Maintenant, les gestionnaires décident.
show-verdict-given = Les gestionnaires ont déjà décidé, donc le vote est terminé.

## The playground's first screen

show-try = 🎪 Donner un spectacle
show-try-blurb = La légion combat. Change de membre, et parie.
