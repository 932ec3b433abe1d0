command-verify = Rejouer les tirages d’une partie finie ou d’un tour de roue, à partir du secret révélé
    .game = Son numéro, au bas de son message

fairness-topic = Des dés honnêtes
fairness-lesson =
    Chaque partie affiche le SHA-256 d’un secret avant son premier tirage, et révèle ce secret à la fin. `/wheel odds` affiche l’empreinte de ton prochain tour de roue.

    Chaque tirage découle de ce secret et du dernier clic : personne à la table ne peut le prévoir, et personne ne peut le modifier en douce. `/verify` rejoue les tirages, et joint un fichier que tu peux vérifier toi-même.

verify-game = Partie { $game } · { $title }
verify-holds = ✅ Vérifié : le secret correspond à son empreinte, et il redonne { $draws ->
    [one] le même tirage
   *[other] les { $draws } mêmes tirages
}.
verify-fails = ❌ Cette preuve n’est pas valable : { $flaw }.
verify-draw = Tirage { $counter } : { $meaning }
verify-setting = Règles de la maison : { $setting }
verify-prize = Ce point tombe dans le secteur **{ $prize }**.
verify-rest = Le fichier en contient { $draws } de plus, comme les mélanges et les choix des ordinateurs.
verify-values =
    SHA-256 `{ $hash }`
    Secret `{ $secret }`
    Sceau `{ $seal }`
verify-yourself = Compare ces valeurs aux messages de la partie. Pour vérifier sans me croire sur parole, lance `ludus verify { $file }` sur ton ordinateur.

verify-not-a-number = { $typed } n’est pas un numéro de partie. Tu le trouveras au bas du message de la partie.
verify-still-secret = La partie { $game } est en cours : son secret reste scellé. Vérifie-la une fois terminée.
verify-no-proof = Aucun tirage n’est enregistré pour une partie { $game } sur ce serveur. Vérifie le numéro au bas de son message.
verify-no-dice = La partie { $game } n’utilise pas de dés : il n’y a rien à vérifier.
verify-setting-in-file = Le fichier liste les participations dans l’ordre, et chaque nouveau tirage. Si le sort désigne quelqu’un qui ne peut pas gagner, on tire de nouveau.
