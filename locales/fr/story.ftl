command-story = Les scènes de Bonbon Royale propres à ce serveur
command-story-add = Ajouter une scène
    .text = Par exemple : {"{1}"} vend une flaque à {"{2}"}. Les personnages vont de {"{1}"} à {"{4}"}
    .effect = Trouver, perdre : {"{1}"}. Voler : {"{1}"} vole {"{2}"}. Quitter la partie : le plus grand numéro
command-story-list = Voir les scènes de ce serveur
command-story-remove = Supprimer une scène
    .scene = Son numéro, ou quelques-uns de ses mots
command-story-clear = Supprimer toutes les scènes de ce serveur
command-story-import = Ajouter les scènes d’un fichier
    .file = Un export de Ludus, ou le fichier d’événements d’un simulateur Hunger Games ; 1 Mo au plus
command-story-export = Obtenir les scènes de ce serveur dans un fichier
command-story-builtin = Activer ou désactiver les scènes fournies par Ludus
    .on = Si les royales les utilisent en plus de celles du serveur

story-effect = { $effect ->
    [find] trouvaille
    [lose] perte
    [steal] vol
    [out] élimination
   *[nothing] rien
}
story-title = 📖 Les scènes de ce serveur · { $count } sur { $most }
story-none = Ce serveur n’a pas de scène à lui. `/story add` en écrit une, et `/story import` lit un fichier.
story-added = 📖 La scène n° { $number } est ajoutée
story-meaning = { $effect ->
    [find] Ici, { $first } gagne des bonbons.
    [lose] Ici, { $first } perd des bonbons.
    [steal] Ici, { $first } prend des bonbons à { $second }.
    [out] Ici, { $last } quitte la partie.
   *[nothing] Ici, aucun bonbon ne bouge.
}
story-bad-scene = { $fault ->
    [too-long] Cette scène est trop longue. Limite-la à { $longest } caractères.
    [too-many-entrants] Une scène a { $cast } personnages au plus. Note-les de `{"{1}"}` à `{"{4}"}`.
    [missing-entrant] Il manque un personnage à cette scène. Note-les `{"{1}"}`, `{"{2}"}` et ainsi de suite, sans sauter de numéro ; il en faut deux pour un vol.
    [markup] Cette scène contient, entre parenthèses ou crochets, une balise que Ludus ne connaît pas. Note les personnages de `{"{1}"}` à `{"{4}"}`.
    [repeated] Ce serveur a déjà cette scène.
    [no-room] Ce serveur a déjà ses { $most } scènes. Fais de la place avec `/story remove`.
   *[unreadable] Cette scène contient un caractère impossible à afficher. Retape-la sans ce caractère.
}
story-not-found = { $count ->
    [0] Aucune scène ne correspond à { $typed }. `/story list` affiche leurs numéros.
   *[other] { $count } scènes correspondent à { $typed }. Donne le numéro de l’une d’elles, que `/story list` affiche.
}
story-removed = 🗑️ Cette scène ne figurera dans aucune des prochaines royales :
story-clear-question = { $count ->
    [one] Supprimer l’unique scène de ce serveur ? `/story export` permet de la sauvegarder avant.
   *[other] Supprimer les { $count } scènes de ce serveur ? `/story export` permet de les sauvegarder avant.
}
story-cleared = 🗑️ { $count } { $count ->
    [one] scène supprimée
   *[other] scènes supprimées
}.
story-exported = 📖 Voici { $count ->
    [one] la scène de ce serveur
   *[other] les { $count } scènes de ce serveur, une par ligne
}. `/story import` sait relire ce fichier.
story-builtin = { $on ->
    [yes] Les scènes fournies sont activées. Celles du serveur ont deux fois plus de chances de sortir.
   *[no] Les scènes fournies sont désactivées. Elles servent encore quand le serveur n’en a aucune qui convienne.
}

## Importing

story-import-title = 📖 { $count } { $count ->
    [one] scène lue
   *[other] scènes lues
}
story-import-question = Quand une scène s’affiche, des noms remplacent les nombres entre accolades. Rien n’a encore changé. **Confirmer** les ajoute aux scènes de ce serveur.
story-left-out = **Scènes ignorées : { $count }**
story-left-out-lines = - { $fault ->
    [too-long] { $count } de plus de { $longest } caractères
    [too-many-entrants] { $count } avec plus de { $cast } personnages
    [missing-entrant] { $count } où il manque un personnage
    [several-out] { $count } avec plus d’une mort
    [endgame] { $count } pour une phase finale, absente des royales
    [encoding] { $count } avec des lettres non enregistrées en UTF-8
    [markup] { $count } avec une balise que Ludus ne connaît pas
    [blocked] { $count } avec un mot bloqué
    [repeated] { $count } en double
    [no-room] { $count } au-delà des { $most } permises par serveur
   *[unreadable] { $count } { $count ->
        [one] illisible
       *[other] illisibles
    }
} ({ $count ->
    [one] ligne { $lines }
   *[other] lignes { $lines }
})
story-nothing-read =
    Ce fichier ne contient aucune scène à ajouter. Envoie un fichier texte UTF-8 avec des lignes comme `find: {"{1}"} repère un caramel.`, ou le fichier d’événements d’un simulateur Hunger Games.
    { $left_out }
story-import-gone = Ce fichier a déjà été ajouté ou annulé, ou attend depuis plus d’un jour. `/story list` affiche les scènes du serveur.
story-too-many-lines = Ce fichier compte plus de { $most } lignes. Découpe-le, et envoie les morceaux un par un.
story-blocked-meanwhile = Scènes ignorées à cause d’un mot bloqué depuis l’aperçu : { $count }.
story-imported = 📖 { $count } { $count ->
    [one] scène ajoutée
   *[other] scènes ajoutées
}, dès la prochaine royale.{ $left_out ->
    [0] {""}
    [one] {" "}Une autre a perdu sa place, prise entre-temps.
   *[other] {" "}{ $left_out } autres ont perdu leur place, prise entre-temps.
}
