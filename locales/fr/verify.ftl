command-verify = Vérifier que les dés d’une partie ou un tour de roue n’étaient pas truqués
    .game = Son numéro, en bas de son message

fairness-topic = Des dés non truqués
fairness-lesson =
    Les dés de chaque partie viennent d’un secret fixé avant son début. Le code en bas du message de la partie montre que ce secret ne change pas.
    Chaque lancer utilise aussi le dernier clic, donc aucun joueur ne peut le connaître à l’avance.
    À la fin de la partie, appuie sur 🔍 ou utilise `/verify`. Le bot montre le secret, vérifie chaque lancer, et te donne un fichier que tu peux vérifier toi-même.

verify-game = Partie { $game } · { $title }
verify-holds = ✅ Vérifié : le secret correspond à son empreinte, et il redonne { $draws ->
    [one] le même tirage
   *[other] les { $draws } mêmes tirages
}.
verify-fails = ❌ Cette preuve n’est pas valable : { $flaw }.
verify-draw = Tirage { $counter } : { $meaning }
verify-setting = Règles de la maison : { $setting }
verify-prize = Ce point tombe dans le secteur **{ $prize }**.
verify-picked = C’est { $name }.
verify-rest = Le fichier en contient { $draws } de plus, comme les mélanges et les choix des ordinateurs.
verify-values =
    SHA-256 du secret : `{ $hash }`
    Secret : `{ $secret }`
    Sceau : `{ $seal }`
verify-yourself = Le sceau doit commencer par le code en bas du dernier message de la partie. Pour vérifier sans me croire sur parole, lance `ludus verify { $file }` sur ton ordinateur.

verify-not-a-number = { $typed } n’est pas un numéro de partie. Tu le trouveras au bas du message de la partie.
verify-still-secret =
    Cette partie est encore en cours, donc son secret n’est pas encore affiché. Voici le SHA-256 du secret :
    `{ $hash }`
    Utilise de nouveau `/verify` quand la partie sera terminée. Le SHA-256 devra être le même.
verify-no-proof = Je n’ai aucun lancer de dé pour la partie { $game } sur ce serveur. Vérifie le numéro au bas de son message.
verify-no-dice = La partie { $game } n’utilise pas de dés : il n’y a rien à vérifier.
verify-setting-in-file = Le fichier liste les participations dans l’ordre, et chaque nouveau tirage. Si le sort désigne quelqu’un qui ne peut pas gagner, on tire de nouveau.
