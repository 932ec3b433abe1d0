command-privacy = Tes données sur ce serveur
command-privacy-export = Obtenir tout ce qui est conservé sur toi ici, dans un fichier JSON
command-privacy-forget = Supprimer tout ce qui est conservé sur toi ici

privacy-export = 📦 Voici ce que je conserve sur toi sur ce serveur. `/privacy forget` le supprime.
privacy-question-title = 🧹 Supprimer tes données ?
privacy-question =
    Ton identifiant, ton nom, ton avatar, ton porte-monnaie, tes gladiateurs, armes, succès, titres et places de cette saison sur ce serveur seront supprimés. Les rôles donnés par le bot seront repris, sauf ceux que tu as achetés pour toujours. Tu perdras les lots que tu n’as pas encore reçus, ainsi que tes parties en cours. Les autres gardent leurs résultats. C’est irréversible.

    Pendant { $hours } heures, je conserve une empreinte de ton identifiant et l’heure de ton dernier cadeau. Si tu reviens dans ce délai, ton porte-monnaie sera vide au départ et tes parties n’auront ni cote ni mise.
privacy-forgotten = 🧹 J’ai tout oublié de toi sur ce serveur. Les messages déjà publiés restent sur Discord tant que personne ne les supprime.
privacy-nothing-kept = Je ne conserve ni identifiant, ni nom, ni porte-monnaie à toi sur ce serveur : il n’y a rien à exporter ni à oublier.
privacy-already-forgotten = Ce compte est déjà oublié. Pour supprimer celui que tu as maintenant, utilise de nouveau `/privacy forget`.
