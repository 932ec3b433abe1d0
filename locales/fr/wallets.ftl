## The daily gift

command-daily = Recevoir les pièces du jour et une clé pour la roue

daily-title = 🎁 Cadeau du jour
daily-gift = Cadeau du jour
daily-unwrapped = { $member } déballe **{ $coins }** et **1 clé**.
daily-streak = 🔥 Série **{ $streak }** : demain, le cadeau grossit de { $more }.
daily-streak-best = 🔥 Série **{ $streak }** : ton bonus est au maximum.
daily-next = Une clé fait tourner la roue gratuitement. Prochain cadeau { $when }.
daily-too-soon = Tu as déjà eu ton cadeau du jour. Le prochain arrive { $when }.
daily-reason = cadeau du jour
daily-reason-streak = série sauvée
daily-income = 💼 Cette somme comprend le revenu de tes rôles : { $roles }.
daily-streak-kept = { $days ->
    [one] ❤️ Tu as manqué un jour : tu dépenses une vie pour garder ta série.
   *[other] ❤️ Tu as manqué { $days } jours : tu dépenses { $days } vies pour garder ta série.
}
daily-streak-ended = 💔 Ta série de { $streak } est terminée. Une vie, en vente dans `/shop`, sauve ta série quand tu manques un jour.
daily-present = 🎉 Le jour { $day } de ta série t’apporte une surprise : **{ $present }** !
daily-next-present = Le jour { $day } de ta série t’apportera une surprise : { $present }.

reminder-button = Activer les rappels
reminder-button-stop = Arrêter les rappels
reminder-started = 🔔 Les jours où tu n’as pas pris ton cadeau, je t’enverrai un seul message privé. Les rappels s’arrêtent si tu en ignores { $most } de suite, ou si tu refuses les messages privés de ce serveur.
reminder-stopped = 🔕 Tu ne recevras plus de rappels. Pour les reprendre, appuie sur le bouton 🔔 sous un cadeau du jour.
reminder = 🎁 Ton cadeau du jour t’attend. Utilise `/daily` dans { $channel }.{ $streak ->
    [0] {""}
   *[other] {" "}Prends-le aujourd’hui pour garder ta série de { $streak }.
}
reminder-last = Si tu ne le prends pas, ce rappel sera le dernier.

## The wallet

command-wallet = Les soldes, et l’origine de chaque pièce
    .member = Quel membre ; toi par défaut

wallet-title = 👛 Porte-monnaie
wallet-more-keepsakes = …et { $more } { $more ->
    [one] autre sorte
   *[other] autres sortes
}, à voir avec `/privacy export`
wallet-unopened = Cette personne n’a pas encore joué ici. Tous les porte-monnaie commencent ainsi.
wallet-ledger = **Historique**, du plus récent au plus ancien
wallet-ledger-empty = L’historique est encore vide.
wallet-reason-in-game = { $reason }, partie { $game }
wallet-reason-with = { $reason } ({ $member })
wallet-button-shop = Boutique
wallet-closed = Ce porte-monnaie a été fermé. `/wallet` affiche le tien.

coins-leaderboard = { currency-heading }
coins-way-in = `/daily` ouvre un porte-monnaie.
coins-score = **{ $coins }** { $coin }
coins-topic = Pièces, mises et cotes
coins-lesson =
    `/daily` offre une clé et une somme en { currency-name }, qui augmente de { $step } par jour de série, jusqu’à { $top } de bonus. `/quests` te fait gagner plus quand tu joues, et `/shop` vend des récompenses, des titres et des styles de carte. `/wallet` retrace chaque mouvement.

    Les parties entre membres comptent pour la cote, et peuvent avoir une mise. Après { $games } parties avec le même membre dans la journée, les suivantes n’ont ni cote ni mise. Va voir `/profile` et `/leaderboard`.

    Ici, rien ne s’achète jamais avec de l’argent réel. `/privacy` exporte ou supprime tes données.

## The shop

command-shop = Acheter les récompenses du serveur, des titres, des styles de carte, des boucliers et des vies

shop-title = 🛒 La boutique
shop = Boutique
shop-ware = { $item ->
   *[shields]
        🛡️ **Un bouclier** pour { $price }
        -# Un bouclier arrête un coup dans un `/fight`. Dans une Fête des bonbons, il protège tes bonbons pendant une manche.
    [lives]
        ❤️ **Une vie** pour { $price }
        -# Quand ton gladiateur tombe dans un `/fight`, une vie lui permet de continuer avec la moitié de sa santé. Tu peux y utiliser soit une vie, soit un bouclier par jour. Une vie sauve aussi ta série quand tu manques un jour.
}
shop-buy = { $item ->
   *[shields] Acheter un bouclier
    [lives] Acheter une vie
}
shop-bought = ✅ Tu as acheté **{ $bought }** pour { $price }.
shop-your-wallet = Ton porte-monnaie
shop-footer = La boutique ne rembourse rien, et rien ici ne se vend jamais contre de l’argent réel.
shop-no-room = { $item ->
   *[shields] Ton porte-monnaie contient déjà le maximum de boucliers. Utilises-en d’abord un.
    [lives] Ton porte-monnaie contient déjà le maximum de vies. Utilises-en d’abord une.
}
shop-reason = boutique
