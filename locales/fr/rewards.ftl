command-rewards = Des rôles et d’autres lots, à acheter ou à gagner
command-rewards-add = Ajouter une récompense
    .name = Le nom que voient les membres
    .role = Le rôle que le bot attribue ; sans rôle, les gestionnaires remettent la récompense
    .days = La durée du rôle, en jours ; permanent par défaut
    .price = Son prix en boutique ; sans prix, on ne peut que la gagner
    .stock = Le nombre d’exemplaires ; illimité par défaut
command-rewards-edit = Modifier une récompense
    .name = Laquelle
    .role = Le rôle que le bot attribue désormais
    .days = La durée du rôle, en jours ; 0 pour un rôle permanent
    .price = Son prix en boutique ; 0 la retire de la vente
    .stock = Le nombre d’exemplaires restants ; -1 pour un stock illimité
    .rename = Son nouveau nom
command-rewards-remove = Supprimer une récompense
    .name = Laquelle
command-rewards-list = Voir les récompenses
command-rewards-claims = Voir ce qui est dû, et à qui, puis le marquer comme remis

rewards-title = 🏆 Récompenses : { $count }
rewards-none = Il n’y en a pas encore. `/rewards add` en crée une.
rewards-saved = 🏆 La récompense est enregistrée
rewards-not-for-sale = pas à vendre
rewards-advice =
    { $is_priced ->
        [yes] Elle est en vente dans `/shop`, et peut servir
       *[no] Elle peut servir
    } de `reward` dans `/giveaway start`, `/candy royale`, `/tournament start`, `/schedule add`, `/prizes add` ou `/setup season`.
    { $has_role ->
        [yes] -# Garde le rôle du bot au-dessus de celui-ci.
       *[no] -# Qui l’obtient apparaît dans `/rewards claims` et dans le journal.
    }
rewards-full = Un serveur peut avoir { $most } récompenses. Libère une place avec `/rewards remove`.
rewards-twin = Une récompense s’appelle déjà { $reward }. Choisis un autre nom, ou utilise `/rewards edit`.
rewards-days-need-a-role = Les jours indiquent la durée d’un rôle. Ajoute un rôle, ou retire les jours.
rewards-nothing-to-edit = Tu n’as rien indiqué à modifier. Ajoute un rôle, des jours, un prix, un stock ou un nouveau nom.
rewards-remove-question =
    Supprimer { $reward } ? Cette récompense quittera la boutique et toutes les roues, et les soirées jeux s’en passeront.
    Les rôles déjà attribués vont à leur terme. Les parties en cours remettent toujours la leur (**{ $held }**), et les lots à remettre sont conservés (**{ $owed }**).
rewards-removed = ✅ La récompense { $reward } est supprimée.

claims-title = 🎁 Lots à remettre : { $count }
claims-none = On ne doit rien à personne.
claims-menu = Marquer un lot comme remis…
claims-handed = ✅ { $member } a bien reçu { $reward }.
claims-closed = Ce lot n’est plus à remettre, ou il est passé à un autre membre. `/rewards claims` affiche les lots à remettre.

reward-role-for-days = { $role } pendant { duration-days }
reward-role-for-good = { $role } pour toujours
reward-by-hand = donnée par les gestionnaires
reward-yours-until = Tu as ce rôle jusqu’au { $when }. Les jours supplémentaires s’y ajoutent.
reward-left = { $left ->
    [0] stock épuisé
   *[other] { $left } en stock
}
reward-not-found = { $case ->
    [several] { $typed } correspond à plusieurs récompenses : { $names }. Tape le nom exact.
    [near] Aucune récompense ne s’appelle { $typed } ici. Ce qui s’en rapproche : { $names }.
   *[none] Ce serveur n’a pas encore de récompense, donc aucune ne s’appelle { $typed }. `/rewards add` en crée une.
}
reward-managers-only = Il faut être gestionnaire pour mettre une récompense en jeu. Retire cette option.
reward-needs-manage-roles = Cette récompense est un rôle : il te faut la permission « Gérer les rôles ». Demande à quelqu’un qui l’a.
reward-roles-unknown = Discord n’a pas indiqué l’état des rôles de ce serveur. Réessaie dans un instant, et vérifie que le compte du bot est bien sur le serveur.
reward-gone = Cette récompense a été supprimée.
reward-sold-out = La récompense { $reward } est épuisée. Les gestionnaires peuvent refaire le stock avec `/rewards edit`.
reward-role-yours = Tu as déjà le rôle { $role } : cela ne t’apporterait rien.
reward-handed-already = Cette personne a déjà reçu sa récompense, qui ne peut donc plus changer de mains. Lance plutôt une nouvelle tombola.
reward-on-its-way = { $has_role ->
    [yes] Le rôle est en route.
   *[no] Les gestionnaires sont au courant, et te remettront ta récompense.
}
reward-not-given = ⚠️ { $member }, le rôle de la récompense { $reward } n’a pas pu être attribué : { $refund ->
    [0] les gestionnaires te le doivent, et sont au courant.
   *[other] tu récupères donc { $coins }.
}
reward-for-managers = Cause : { $fault }
role-fault = { $fault ->
    [everyone] Tout le monde a déjà ce rôle. Choisis-en un autre.
    [managers] { $role } est le rôle des gestionnaires, et ne peut donc pas être une récompense. Choisis-en un autre.
    [managed] Le rôle { $role } dépend d’une application ou des boosts, et personne ne peut l’attribuer. Choisis-en un autre.
    [powerful] Le rôle { $role } a plus de permissions que @everyone : { $powers }. Le rôle d’une récompense doit être inoffensif : retire-lui ces permissions, ou choisis-en un autre.
    [bot-lacks-permission] Le bot n’a pas la permission « Gérer les rôles ». Active-la pour son rôle dans **Paramètres du serveur → Rôles**. Les récompenses sans rôle fonctionnent déjà.
    [above-manager] Le rôle { $role } n’est pas en dessous de ton rôle le plus élevé : tu ne pourrais pas l’attribuer toi-même. Demande à quelqu’un de plus haut placé.
    [two-factor] Ce serveur exige l’authentification à deux facteurs pour la modération : la personne qui possède le bot doit l’activer sur son propre compte Discord.
    [refused] Discord a refusé la modification. Vérifie que le bot lui-même est membre du serveur et qu’il a la permission « Gérer les rôles ».
    [deleted] Le rôle a été supprimé.
    [member-left] La personne qui l’a gagné a quitté le serveur.
    [already-held] Tu as déjà le rôle { $role }.
   *[above-bot] Un bot ne peut attribuer que les rôles situés sous le sien. Dans **Paramètres du serveur → Rôles**, fais glisser le rôle du bot au-dessus du rôle { $role }.
}
reason-reward = récompense de la boutique
reason-reward-refund = remboursement d’un rôle impossible à attribuer

table-reward = 🏆 À gagner : { $reward }.
table-reward-won = 🏆 { $player } remporte { $reward } !
table-reward-unwon = 🏆 Cette fois, personne ne remporte { $reward }.
table-coins = 🏆 À gagner : **{ $coins }**.
table-coins-split = 🏆 Le lot est de **{ $coins }**. À partir de { $players } personnes en jeu, les meilleures places en reçoivent { $shares }.
table-coins-won = 🏆 { $player } remporte **{ $coins }** !
coins-managers-only = Il faut être gestionnaire pour proposer un lot. Retire `coins`, ou utilise plutôt `stake`.
reason-event-prize = lot offert par les gestionnaires
draw-reward = La récompense va à l’ex æquo n° { $nth } sur { $winners }
schedule-reward = 🏆 À gagner : { $reward }.

## The shop's menu

shop-menu = Récompenses, titres et styles de carte…
shop-sold-out = stock épuisé
shop-question = Acheter { $good } pour **{ $price }** ? Ton solde est de { $held }.
shop-not-on-sale = Cet article n’est plus en vente, ou tu l’as déjà. `/shop` affiche ce qui est disponible.
shop-changed = ⚠️ Les gestionnaires viennent de modifier cet article : rien n’a été acheté. Voici ses nouvelles conditions.

## Paying

command-pay = Donner de tes pièces à un autre membre
    .member = À qui
    .amount = Combien
pay-done = { $coin } { $payer } verse **{ $coins }** à { $payee }.
pay-off = Les paiements entre membres sont désactivés sur ce serveur. Les gestionnaires peuvent les autoriser avec `/setup transfers`.
pay-oneself = Tu ne peux pas te payer toi-même. Indique un autre membre.
pay-over-limit = Tu peux verser { $limit } par jour, et il t’en reste { $left }. Tu pourras verser plus { $when }.
pay-no-room = { $member } ne peut plus recevoir que { $room } des autres membres aujourd’hui. Verse moins, ou réessaie demain.
pay-no-room-at-all = { $member } ne peut plus recevoir de somme en { currency-name } des autres membres aujourd’hui. Réessaie demain.
pay-returned-lately = Tu ne peux pas payer { $member } pendant un jour ou deux, car ses données ont été supprimées ici il y a peu.
pay-wallet-full = { $member } n’a pas la place pour autant dans son porte-monnaie. Verse moins.
pay-reason = paiement
payments = Paiements
