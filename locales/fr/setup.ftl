command-setup = Les paramètres de ce serveur
command-setup-guide = Configurer un nouveau serveur pas à pas
command-setup-channels = Ajouter un salon à la liste des salons de jeu ; si elle est vide, on joue partout
    .channel = Lequel
    .on = False pour le retirer de la liste
command-setup-currency = Donner aux pièces le nom de ton choix
    .name = Tel qu’il suit un nombre, par exemple gemmes ; coins pour revenir aux pièces
    .emoji = Un seul émoji, qui peut être un de ceux du serveur
command-setup-daily = Régler le cadeau du jour
    .coins = Hors bonus de série ; 500 au départ
command-setup-income = Augmenter le cadeau du jour des membres qui ont un rôle
    .role = Lequel
    .coins = Ce que le rôle ajoute chaque jour ; 0 pour retirer ce revenu
command-setup-stakes = Fixer le maximum des mises et des paris
    .most = 1 000 au départ ; 0 pour n’avoir ni mises ni paris
command-setup-digest = Publier les statistiques de chaque semaine dans le salon du journal
    .on = False pour arrêter
command-setup-transfers = Autoriser les paiements entre membres
    .limit = Ce que chaque membre peut verser par jour ; 0 pour désactiver
command-setup-newcomers = Priver les nouveaux comptes de cotes, mises, paris, paiements et lots
    .days = L’ancienneté requise, sur Discord et sur le serveur, en jours ; 0 pour désactiver
command-setup-winnings = Plafonner ce qu’un membre peut gagner sur les autres
    .limit = Par jour, tous jeux, paris et paiements confondus ; 0 pour désactiver
command-setup-log = Publier le journal des gestionnaires dans un salon
    .channel = Lequel ; laisse vide pour aucun
command-setup-show = Voir les paramètres
command-setup-manager = Confier la gestion des jeux à un rôle
    .role = Lequel ; laisse vide pour aucun
command-setup-timezone = Choisir le fuseau horaire, qui fixe minuit pour le cadeau du jour
    .zone = Par exemple Europe/Paris
command-setup-turn = Régler le temps accordé pour jouer un tour
    .seconds = De 10 secondes à un jour
command-setup-pictures = Activer ou désactiver les images
    .on = False pour n’avoir que du texte
command-setup-games = Activer ou désactiver un jeu dans ce salon
    .game = Lequel
    .on = False pour le désactiver
command-setup-feature = Activer ou désactiver un jeu ou une fonction sur tout le serveur
    .name = Quoi
    .on = False pour désactiver
command-setup-grant = Créditer ou débiter le porte-monnaie d’un membre
    .member = Quel membre
    .item = Quoi
    .amount = Combien ; un nombre négatif pour retirer
command-setup-unrank = Retirer un nom saisi du classement de la chasse animée
    .name = Lequel
command-setup-season = Figer les classements et lancer une nouvelle saison
    .reward = La récompense pour la première place de chaque classement
    .coins = Les pièces que le bot verse à la première place de chaque classement
command-setup-stop = Annuler les parties de ce salon, avec remboursement

## Settings

settings-title = ⚙️ Paramètres
settings-managers = 👑 Gestionnaires : « Gérer le serveur » · `/setup manager`
settings-managers-role = 👑 Gestionnaires : « Gérer le serveur », ou le rôle { $role } · `/setup manager`
settings-zone = 🕛 Fuseau horaire : { $zone }, où il est { $time } · `/setup timezone`
settings-turn = ⏳ Tour de **{ $seconds } secondes** · `/setup turn`
settings-pictures = 🖼️ Images : **{ settings-state }** · `/setup pictures`
settings-season = 📅 Saison **{ $season }** · `/setup season`
settings-features-off = 🚫 Désactivé sur ce serveur : { $features } · `/setup feature`
settings-state = { $on ->
   *[yes] oui
    [no] non
}
settings-log = 📒 { $channel ->
    [none] Le journal est dans `/mod log`
   *[other] Le journal est publié dans { $channel }
} · `/setup log`
settings-channels = 📍 { $count ->
    [0] Jeux dans **tous les salons**
   *[other] Jeux seulement dans { $channels }
} · `/setup channels`
settings-gift = { $coin } Cadeau du jour : **{ $coins }** · `/setup daily` · `/setup currency`
settings-income = 💼 { $count ->
    [0] Revenu des rôles : **non**
   *[other] Revenu des rôles : { $roles }
} · `/setup income`
settings-stakes = 🎲 { $most ->
    [0] Mises et paris : **non**
   *[other] Mises et paris : jusqu’à **{ $most }**
} · `/setup stakes`
settings-digest = 📊 { $on ->
    [yes] Bilan de la semaine : **oui**
   *[no] Bilan de la semaine : **non**
} · `/setup digest` · `/stats`
settings-transfers = 🤲 { $limit ->
    [0] Paiements entre membres : **non**
   *[other] Paiements entre membres : jusqu’à **{ $limit }** par jour
} · `/setup transfers`
settings-newcomers = 🌱 { $days ->
    [0] Attente des nouveaux comptes : **non**
   *[other] Attente des nouveaux comptes : **{ duration-days }**
} · `/setup newcomers`
settings-winnings = ⚖️ { $limit ->
    [0] Plafond de gains : **non**
   *[other] Gains sur les autres : jusqu’à **{ $limit }** par jour
} · `/setup winnings`
settings-channel = Dans ce salon
settings-game = { $game } : **{ settings-state }**
settings-channel-advice = À modifier avec `/setup games`, `/prizes` et `/caesar rules`.

settings-no-role = ✅ Désormais, il faut la permission « Gérer le serveur » pour être gestionnaire.
settings-new-role = ✅ Les membres de ce rôle sont désormais gestionnaires. Discord leur masque encore `/setup`, `/mod` et les autres commandes de gestion : autorise le rôle dans **Paramètres du serveur → Intégrations → Ludus**.
settings-new-zone = ✅ Le jour change désormais à minuit dans ce fuseau. Personne n’y gagne de cadeau en plus.
settings-new-turn = ✅ Le nouveau délai s’applique dès le prochain tour de chaque partie.
settings-new-pictures = ✅ Les images sont { $on ->
   *[yes] activées
    [no] désactivées
}. Dans les deux cas, toutes les informations sont dans le texte.
settings-game-on = ✅ Le jeu « { $game } » est activé dans ce salon et ses fils.
settings-game-off = ✅ Le jeu « { $game } » est désactivé dans ce salon et ses fils. Les parties en cours peuvent se terminer.
settings-new-feature = ✅ { $on ->
    [yes] Activé sur ce serveur : { $feature }.
   *[no] Désactivé sur ce serveur : { $feature }. Ce qui est en cours peut se terminer, et les données restent.
}

settings-new-channels = ✅ { $is_anywhere ->
    [yes] La liste est vide : on joue dans tous les salons.
   *[no] Les parties ne se lancent que dans les salons de la liste et leurs fils. Ailleurs, le bot répond en privé.
}
settings-new-currency = ✅ La monnaie de ce serveur est maintenant : { $coin } { currency-name }.
settings-new-gift = ✅ C’est désormais le cadeau du jour, plus une clé et le bonus de série, de 50 à 350.
settings-new-income = ✅ { $on ->
    [yes] Les membres ayant le rôle { $role } reçoivent cette somme avec chaque cadeau du jour.
   *[no] Le rôle { $role } n’ajoute plus rien au cadeau du jour.
}
settings-new-stakes = ✅ { $on ->
    [yes] C’est désormais le maximum des mises et des paris. Si tu n’as pas réglé toi-même le plafond de gains, il vaut le triple.
   *[no] Les nouvelles parties se jouent sans mise, et les spectacles sans pari.
}
settings-new-digest = ✅ { $on ->
    [yes] Chaque lundi, le salon du journal reçoit les statistiques de la semaine passée, si quelqu’un a joué.
   *[no] Le bilan de la semaine n’est plus publié.
}
settings-new-transfers = ✅ { $on ->
    [yes] Les membres peuvent désormais utiliser `/pay`.
   *[no] Les membres ne peuvent pas se payer entre eux.
}
settings-new-newcomers = ✅ { $on ->
    [yes] Les comptes plus récents jouent sans cote, et ne peuvent ni miser, ni parier, ni payer, ni viser un lot.
   *[no] Les nouveaux comptes jouent comme les autres.
}
settings-new-winnings = ✅ { $on ->
    [yes] Ce qui dépasse ce plafond retourne aux membres qui l’ont misé.
   *[no] Les gains n’ont pas de plafond.
}
settings-new-log = ✅ { $on ->
    [yes] Chaque action des gestionnaires y sera publiée.
   *[no] Le journal n’est publié nulle part. Il reste dans `/mod log`.
}
settings-log-closed = Le bot ne peut pas écrire dans { $channel }. Choisis un salon textuel où il a les permissions « Voir le salon » et « Envoyer des messages ».

settings-channels-full = La liste d’un serveur peut compter { $most } salons. Retires-en d’abord un.
settings-bad-currency = Discord prendrait un signe de ce nom pour de la mise en forme. Tiens-t’en aux lettres, aux chiffres et aux espaces, et mets l’émoji dans son option.
settings-bad-emoji = { $typed } n’est pas un émoji unique. Choisis-en un dans la liste de Discord, comme 💎 ou un de ceux du serveur.
settings-income-full = { $most } rôles ont déjà un revenu. Retires-en d’abord un avec `/setup income coins:0`.
settings-digest-needs-log = Le bilan est publié dans le salon du journal, et ce serveur n’en a pas. Choisis-en d’abord un avec `/setup log`.
settings-role-is-a-reward = Ce rôle est une récompense : quiconque l’obtiendrait deviendrait gestionnaire. Choisis-en un autre.
settings-everyone = Avec ce rôle, tout le monde serait gestionnaire. Choisis-en un plus restreint.
settings-no-zone = { $case ->
    [several] { $typed } correspond à plusieurs fuseaux horaires : { $names }. Tape le nom exact.
    [near] Aucun fuseau horaire ne s’appelle { $typed }. Ce qui s’en rapproche : { $names }.
   *[none] Aucun fuseau horaire ne s’appelle { $typed }.
}

## Grants

grant-title = 📜 Ajustement des gestionnaires
grant-given = { $member } reçoit **{ $amount }**. C’est inscrit sur son historique.
grant-taken = { $member } perd **{ $amount }**. C’est inscrit sur son historique.
grant-button-wallet = Mon porte-monnaie
grant-nothing = Un montant de 0 ne change rien. Donne un nombre positif pour ajouter, ou négatif pour retirer.
grant-out-of-bounds = { $member } a { $held }, et un solde reste entre 0 et { $top }. Donne un montant entre { $least } et { $most }.
grant-reason = ajustement des gestionnaires

## Leaderboards

unrank-done = ✅ { $name } ne figure plus au classement de la chasse animée, dans aucun salon ni aucune saison.
unrank-no-name = { $case ->
    [several] { $typed } correspond à plusieurs noms classés : { $names }. Tape le nom exact.
    [near] Le nom { $typed } n’est pas classé ici. Ce qui s’en rapproche : { $names }.
   *[none] Le nom { $typed } n’est pas classé ici. Le classement de la chasse animée est vide.
}

season-question-title = 📅 Terminer la saison { $season } ?
season-question = Tous les classements sont figés et restent consultables, et de nouveaux commencent. Les porte-monnaie et les gladiateurs sont conservés. C’est irréversible.
season-reward = 🏆 La première place de chaque classement remporte { $reward }.
season-askers-only = Une récompense est en jeu : seule la personne qui a fait la demande peut confirmer.
season-champion = 👑 { $board } : { $names }, avec { $score }
season-rewarded = 🏆 La récompense revient à { $members }.
season-paid = { $coin } Un lot de **{ $coins }** par personne revient à { $members }.
season-begins = 📅 La saison { $season } commence
season-over = La saison { $season } est terminée, et `/leaderboard season: { $season }` en garde les classements. Les premières places reçoivent un titre, à porter avec `/title`. Les cotes et les victoires repartent du début.

## Stopping games

stop-question-title = 🛑 Annuler { count-games } ici ?
stop-question = Personne ne gagne ni ne perd, et toutes les mises sont remboursées.
stop-done = 🛑 J’ai annulé { count-games } et remboursé toutes les mises. { $others ->
    [0] Le salon est libre.
    [one] Une autre partie continue ici ou dans un fil, où `/setup stop` y met fin.
   *[other] { $others } autres parties continuent ici ou dans des fils, où `/setup stop` y met fin.
}
stop-nothing = Aucune partie n’est en cours dans ce salon : il n’y a rien à arrêter. Les matchs d’un tournoi s’arrêtent avec lui, depuis son salon.

## The guide

guide-title = 🧭 Configuration
guide-opening = Tous les jeux fonctionnent déjà. Voici ce que la plupart des serveurs règlent le premier jour.
guide-where = **1. Où et quand.** Limite les jeux à quelques salons, et choisis le fuseau horaire.
guide-guards = **2. Les doubles comptes.** Si tu ne changes rien, les nouveaux comptes attendent { duration-days }, et les gains sur les autres sont plafonnés à { $limit } par jour.
guide-managers = **3. Ton équipe.** Choisis un rôle qui gère les jeux, et un salon où ses actions sont publiées.
guide-economy = **4. L’économie.** Nomme la monnaie, règle le cadeau du jour et, si tu veux, autorise les paiements.
guide-prizes = **5. Un enjeu.** `/rewards add` met un rôle en boutique (récompenses pour l’instant : { $rewards }), `/schedule add` programme une soirée jeux, et `/giveaway start` lance une tombola.
guide-button-channel = Ajouter ce salon
guide-button-guards = Utiliser les limites par défaut
guide-button-log = Publier le journal ici
guide-button-done = Terminé
guide-done = ✅ Tout est prêt. `/setup show` affiche les paramètres, et `/setup guide` rouvre ce guide.
