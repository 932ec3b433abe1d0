## Balances from another bot. The command line prints these too, so their only markup is backticks around an option.

command-setup-import = Reprendre les soldes d’un autre bot
    .file = La banque de Red, le classement d’UnbelievaBoat ou un fichier CSV ; 10 Mo au plus
    .rate = Le taux par lequel multiplier chaque solde, par exemple 0.1
    .cap = Le maximum que reçoit un membre
    .column = L’en-tête ou le numéro de la colonne des soldes d’un fichier CSV
    .add = Ajouter les soldes en entier, comme pour un second bot, et pas seulement leur hausse

import-title = 📦 Import des soldes
import-format = Format : { $format ->
    [red-server] banque de Red, par serveur
    [red-global] banque de Red, commune à tout le bot
    [unbelievaboat] classement d’UnbelievaBoat
    [nadeko] base de données de Nadeko, commune à tout le bot
   *[csv] CSV, avec les identifiants en colonne { $ids } et les soldes en colonne { $balances }
}.
import-sum = Membres : { $members }. { currency-heading } au total : { $coins }. Plus gros solde : { $largest }.
import-rate = Chaque solde est multiplié par { $rate }.
import-remark = { $remark ->
    [capped] Soldes ramenés au plafond
    [topped] Soldes ramenés au maximum possible
    [rounded] Soldes arrondis au nombre entier inférieur
    [zero] Soldes ignorés, car nuls
    [debt] Soldes ignorés, car les dettes ne sont pas reprises
    [infinite] Soldes ignorés, car infinis et sans plafond défini
    [repeated] Entrées ignorées, car en double
    [no-balance] Entrées ignorées, car sans solde
    [bot-account] Entrées ignorées, car c’est le compte de l’autre bot
   *[no-id] Entrées ignorées, car sans identifiant
} : { $count } ({ $examples })
import-row = ligne { $row }
import-other-servers = Autres serveurs du fichier, ignorés : { $count }.
import-more-pages = Ce n’est qu’une page sur { $pages }. Importe aussi les autres.
import-earlier = Ce serveur a déjà fait un import, et ce fichier s’y ajoute.
import-rise = Ce serveur a déjà fait un import, donc chaque membre ne reçoit que la hausse par rapport à ce qui a déjà été importé.
import-rise-sum = Membres avec une hausse : { $members }. { currency-heading } à ajouter : { $coins }.
import-second-bot = Si le fichier vient d’un second bot, l’option `add` ajoute ses soldes en entier.
import-waits = Les sommes en { currency-name } s’ajoutent aux porte-monnaie. Si une personne n’en a pas encore, sa somme attend sa première utilisation de Ludus, pendant un an au plus.
import-question = Rien n’a encore changé. Confirme dans l’heure.
import-confirmed = ✅ L’import est confirmé, et les sommes en { currency-name } sont en route vers les porte-monnaie. Membres : { $members }. { currency-heading } au total : { $coins }.
import-awaits-reset = Le serveur est en cours de remise à zéro. L’import reprendra ensuite.
import-cancelled-by-reset = Le serveur a été remis à zéro pendant l’import, ce qui y a mis fin. Importe de nouveau le fichier si tu veux toujours ces soldes.
import-repeated = Ces soldes ont déjà été importés, donc rien n’a changé.
import-gone = Cet aperçu a déjà reçu une réponse, date de plus d’une heure, ou précède une remise à zéro du serveur. Rien n’a changé.
import-reason = import d’un autre bot

import-too-large = Ce fichier dépasse 10 Mo. La personne qui héberge le bot peut le lire avec la commande « ludus import ».
import-unreadable = Impossible de lire ce fichier : { $cause }
import-is-database = C’est une base de données. La personne qui héberge le bot peut lire celle de Nadeko avec la commande « ludus import ».
import-is-workbook = C’est un classeur ou une archive. Enregistre la feuille en CSV, et envoie ce fichier.
import-bad-rate = Je ne comprends pas le taux { $typed }. Donne un nombre supérieur à 0 et jusqu’à 1000000, sans séparateur de milliers et avec six décimales au plus, comme 2 ou 0.05.
import-ambiguous-rate = Le taux { $typed } peut contenir un séparateur de milliers ou des décimales. Écris-le sans séparateur, ou ajoute un 0 à la fin si ce sont des décimales.
import-nothing = Personne ne gagnerait de somme en { currency-name } avec ce fichier, donc rien n’a été importé.
import-too-many = Ce fichier contient plus de { $most } soldes. Découpe-le.
import-bad-json = Ce fichier commence comme du JSON, mais devient illisible à la ligne { $line }. Exporte-le de nouveau.
import-unknown-json = Ce fichier JSON n’est ni la banque de Red ni le classement d’UnbelievaBoat. Mets ses identifiants et ses soldes dans deux colonnes d’un tableur, avec les en-têtes « identifiant » et « solde ». Enregistre la feuille en CSV, et importe ce fichier.
import-not-this-server = Ce fichier n’a aucun solde pour ce serveur, dont l’identifiant est { $server }.
import-no-ids = Je ne trouve pas de colonne d’identifiants dans ce fichier. Un identifiant compte de 17 à 19 chiffres, et un nom ne peut pas le remplacer.
import-no-balances = Je ne trouve pas de colonne de soldes dans ce fichier. Donne-lui l’en-tête « solde ».
import-no-such-column = Ce fichier n’a pas de colonne { $typed } qui puisse contenir les soldes. Donne à l’option `column` l’une de celles-ci : { $columns }.
import-no-columns = L’option `column` ne sert que pour un fichier CSV. Retire-la pour ce fichier.
import-several-ids = Ligne { $row } : les identifiants peuvent être dans chacune des colonnes { $columns }. Donne l’en-tête « identifiant » à la bonne, et à elle seule.
import-several-balances = Ligne { $row } : les soldes peuvent être dans chacune des colonnes { $columns }. Indique la bonne avec l’option `column`.
import-bad-entry = Rien n’a été importé, à cause d’une entrée ({ $place }) : { $fault ->
    [rounded-id] un tableur a arrondi l’identifiant { $text }. Exporte de nouveau le fichier, et ouvre cette colonne comme du texte.
    [bad-id] { $text } n’est pas un identifiant d’utilisateur, qui compte de 17 à 19 chiffres.
    [bad-server-id] { $text } n’est pas un identifiant de serveur. Corrige-le, ou supprime cette colonne si toutes les lignes concernent ce serveur.
    [ambiguous] { $text } peut contenir un séparateur de milliers ou des décimales. Enregistre les soldes en simples nombres entiers.
    [split] le solde { $text } semble déborder sur la colonne suivante. Enregistre les soldes sans séparateur de milliers.
    [too-wide] la ligne qui commence par { $text } a plus de cellules que le fichier n’a de colonnes. Mets entre guillemets toute cellule qui contient une virgule ou un autre séparateur.
    [too-long] la ligne qui commence par { $text } dépasse 64 Ko ou 1000 colonnes. Ne garde que les identifiants et les soldes.
    [open-quote] le guillemet devant { $text } n’est jamais refermé.
    [conflict] l’identifiant { $text } figure plus haut avec un autre solde. N’en garde qu’un.
   *[bad-balance] { $text } n’est pas un nombre.
}

## Other commands show these, and only in Discord.

guide-import = Si ce serveur utilisait un autre bot d’économie, `/setup import` reprend ses soldes.
wallet-import-waits = Cette personne n’a pas encore joué ici. Un solde d’un autre bot ({ $coins }) est inclus, et attend sa première commande.
leaderboard-import-waits = Les soldes d’un autre bot attendent la première commande de leur propriétaire, puis s’affichent ici.
