## Buttons that any message may have

button-confirm = Confirmer
button-cancel = Annuler
button-correct = Corriger
button-play = Jouer
button-daily = Cadeau du jour
button-verify = Vérifier

## Answers that any command may get

cancelled = C’est annulé. Rien n’a changé.
too-busy = ⏳ J’ai trop de demandes pour te répondre maintenant. Réessaie dans un instant.
outcome-unknown = ❓ J’ai perdu la connexion à ma base de données, donc je ne sais pas si ça a marché. Vérifie avant de recommencer : `/wallet` liste chaque changement de ton solde.
apology = 😓 Pardon, il y a eu un problème de mon côté. Rien n’a changé ; tu peux réessayer.
delay-note = ⏳ C’est plus long que d’habitude. Inutile de recommencer : la réponse s’affichera ici.
delay-went-through = ✅ Ça a marché. La partie est dans le salon.
delay-changed-nothing = ⏳ Cela a pris trop de temps, et rien n’a changé. Réessaie.

## Refusals name their cause, and say what to do instead

unknown = Je ne connais pas cette commande ou ce bouton, qui vient peut-être d’une autre version. `/help` liste ce qui existe.
draft-gone = Je n’ai plus ce que tu avais tapé. Rouvre le formulaire comme la première fois.
no-server = On joue sur un serveur, pas en message privé. Essaie `/help` dans un de ses salons.
thread-locked = Ce fil est verrouillé : rien n’a été fait. Utilise la commande dans un salon ouvert.
managers-only = C’est réservé aux gestionnaires : il faut la permission « Gérer le serveur », ou le rôle défini avec `/setup manager`.
missing-option = Cette commande a besoin de l’option `{ $option }`. Choisis dans la liste de Discord, puis renvoie-la.
bot-account = C’est un compte de bot, et les bots ne jouent pas et ne possèdent rien. Choisis un membre.
switched-off = Le jeu « { $game } » est désactivé dans ce salon. Les gestionnaires peuvent l’activer avec `/setup games`.
feature-off = Ceci est désactivé sur ce serveur : { $feature }. Les gestionnaires peuvent l’activer avec `/setup feature`.
out-of-range = Pour « { $option } », il faut une valeur de { $min } à { $max }, et non { $given }.
bad-name = { $fault ->
    [empty] Ce nom est vide ; tape de 1 à { $longest } caractères.
    [long] Ce nom est trop long ; limite-le à { $longest } caractères.
    [control] Ce nom contient un caractère caché. Retape-le à la main.
   *[invisible] Ce nom est invisible ; mets-y au moins un caractère visible.
}

## What a wallet holds

amount = { $item ->
   *[coins] { $currency ->
        [none] { $count ->
            [one] { $count } pièce
           *[other] { $count } pièces
        }
       *[other] { $count } { $currency }
    }
    [lives] { $count ->
        [one] { $count } vie
       *[other] { $count } vies
    }
    [keys] { $count ->
        [one] { $count } clé
       *[other] { $count } clés
    }
    [shields] { $count ->
        [one] { $count } bouclier
       *[other] { $count } boucliers
    }
}
currency-name = { $currency ->
    [none] pièces
   *[other] { $currency }
}
currency-heading = { $currency ->
    [none] Pièces
   *[other] { $currency }
}
balance = { $item ->
   *[coins] { currency-heading } **{ $count }**
    [lives] Vies **{ $count }**
    [keys] Clés **{ $count }**
    [shields] Boucliers **{ $count }**
}
sector-label = { $item ->
   *[coins] { $currency ->
        [none] { $count ->
            [one] Pièce
           *[other] Pièces
        }
       *[other] { $currency }
    }
    [lives] { $count ->
        [one] Vie
       *[other] Vies
    }
    [keys] { $count ->
        [one] Clé
       *[other] Clés
    }
    [shields] { $count ->
        [one] Bouclier
       *[other] Boucliers
    }
}
balance-cut = ✂️ Un porte-monnaie contient { $top } au maximum, donc ce gain a été réduit de { $cut }.
shortfall = { $item ->
   *[coins] Solde insuffisant en { currency-name } : il faut { $needed }, et tu en as { $held }. `/daily` t’en donne chaque jour.
    [keys] Pas assez de clés : il faut { $needed }, et tu en as { $held }. `/daily` en offre.
    [lives] Pas assez de vies : il faut { $needed }, et tu en as { $held }. `/shop` en vend.
    [shields] Pas assez de boucliers : il faut { $needed }, et tu en as { $held }. `/shop` en vend.
}

reason-welcome = cadeau de bienvenue
reason-stake = mise
reason-refund = mise remboursée
reason-pot = cagnotte remportée
reason-fee = part de la maison
reason-cut = plafond du solde
reason-forgotten = données effacées

## Counts that several games show

count-wins = { $wins ->
    [one] { $wins } victoire
   *[other] { $wins } victoires
}
count-games = { $games ->
    [one] { $games } partie
   *[other] { $games } parties
}
rating-line = **{ $rating }** · { count-wins } en { count-games }
rating-short = une cote de { $rating }

## Dice

footer-game = Partie { $game }
footer-sealed = Partie { $game } · empreinte { $hash }
footer-revealed = Partie { $game } · sceau { $seal }

draw-in-round = à la manche { $round }, { $meaning }
draw-shuffle = mélange : les positions { $last } et { $other } sont échangées
draw-computer = un ordinateur fait son choix
draw-first-move = la place { $player } commence
draw-lot = le pile ou face désigne le camp { $side }

flaw-format = elle est au format { $format }, que cette version ne connaît pas
flaw-kind = elle concerne un jeu que cette version ne connaît pas
flaw-secret = le secret n’a pas le SHA-256 annoncé
flaw-draw = le tirage { $counter } indique { $recorded }, alors que le secret donne { $derived }
flaw-impossible-draw = le tirage { $counter } n’existe pas dans ce jeu, ou sa borne est fausse
flaw-sectors = le tirage ne correspond pas à la roue
flaw-seal = son sceau ne correspond pas à son contenu, elle a donc été modifiée

## Files and lengths of time

file-too-large = Ce fichier pèse { $size } Ko, pour un maximum de { $most } Ko. Découpe-le, et envoie les morceaux un par un.
file-not-fetched = Discord n’a pas transmis ce fichier, donc rien n’a changé. Renvoie-le.
duration-unreadable = { $typed } n’est pas une durée. Donne un nombre et son unité, comme `90s` ou `10m`.
duration-out-of-range = { $typed }, c’est trop court ou trop long. Donne une durée entre { $least } et { $most }.
duration-seconds = { $seconds ->
    [one] { $seconds } seconde
   *[other] { $seconds } secondes
}
duration-days = { $days ->
    [one] { $days } jour
   *[other] { $days } jours
}
duration-minutes = { $minutes ->
    [one] { $minutes } minute
   *[other] { $minutes } minutes
}
