## Balances from another bot. The command line prints these too, so their only markup is backticks around an option.

command-setup-import = Trae los saldos de otro bot
    .file = El banco de Red, la clasificación de UnbelievaBoat o un archivo CSV; hasta 10 MB
    .rate = Cada saldo se multiplica por esto, p. ej. 0.1
    .cap = Lo máximo que recibe un miembro
    .column = El encabezado o el número de la columna de saldos de un archivo CSV
    .add = Suma los saldos completos, como para un segundo bot, y no solo su aumento

import-title = 📦 Importar saldos
import-format = Formato: { $format ->
    [red-server] banco de Red, por servidor
    [red-global] banco de Red, global
    [unbelievaboat] clasificación de UnbelievaBoat
    [nadeko] base de datos de Nadeko, global
   *[csv] CSV, con los ID en la columna { $ids } y los saldos en la columna { $balances }
}.
import-sum = Miembros: { $members }. { currency-heading } en total: { $coins }. Mayor saldo: { $largest }.
import-rate = Cada saldo se multiplica por { $rate }.
import-remark = { $remark ->
    [capped] Saldos recortados al tope
    [topped] Saldos recortados al saldo máximo
    [rounded] Saldos redondeados hacia abajo a un número entero
    [zero] Entradas omitidas por quedar en cero
    [debt] Entradas omitidas porque las deudas no se trasladan
    [infinite] Entradas omitidas por ser infinitas y no haber tope
    [repeated] Entradas omitidas por repetir una anterior
    [no-balance] Entradas omitidas por no tener saldo
    [bot-account] Entradas omitidas por ser la cuenta del otro bot
   *[no-id] Entradas omitidas por no tener ID de usuario
}: { $count } ({ $examples })
import-row = fila { $row }
import-other-servers = Otros servidores del archivo, que se ignoran: { $count }.
import-more-pages = Esta es solo una página de { $pages }. Importa también las demás.
import-earlier = Este servidor ya importó saldos antes, y este archivo se suma a ellos.
import-rise = Este servidor ya importó saldos antes, así que cada miembro recibe solo el aumento sobre lo que ya se le importó.
import-rise-sum = Miembros con aumento: { $members }. { currency-heading } que se suman: { $coins }.
import-second-bot = Si el archivo viene de un segundo bot, usa la opción `add` para sumar sus saldos completos.
import-waits = Los saldos en { currency-name } se suman a los monederos. Si alguien aún no tiene monedero, su saldo se guarda hasta un año, hasta que use Ludus por primera vez.
import-question = Aún no ha cambiado nada. Tienes una hora para confirmar.
import-confirmed = ✅ La importación está confirmada, y los saldos en { currency-name } se están sumando a los monederos. Miembros: { $members }. { currency-heading } en total: { $coins }.
import-awaits-reset = El servidor se está reiniciando. La importación seguirá cuando termine.
import-cancelled-by-reset = El servidor se reinició durante la importación, y eso la canceló. Importa el archivo de nuevo si aún quieres estos saldos.
import-repeated = Estos saldos ya se habían importado, así que no ha cambiado nada.
import-gone = Esa vista previa ya se respondió, tiene más de una hora o es anterior a un reinicio del servidor. No ha cambiado nada.
import-reason = saldo traído de otro bot

import-too-large = Ese archivo pesa más de 10 MB. Quien aloja el bot puede leerlo con el comando «ludus import».
import-unreadable = No se pudo leer ese archivo: { $cause }
import-is-database = Eso es una base de datos. Quien aloja el bot puede leer la de Nadeko con el comando «ludus import».
import-is-workbook = Eso es un libro de hojas de cálculo o un archivo comprimido. Guarda la hoja como CSV y envíala así.
import-bad-rate = No entiendo { $typed } como un factor. Escribe un número mayor que 0 y de hasta 1000000, sin separador de miles y con seis decimales como máximo, como 2 o 0.05.
import-ambiguous-rate = El factor { $typed } podría llevar separador de miles o decimales. Escríbelo sin separador o, si son decimales, añade un 0 al final.
import-nothing = Nadie ganaría { currency-name } con ese archivo, así que no se importó nada.
import-too-many = Ese archivo tiene más de { $most } saldos. Divídelo.
import-bad-json = Ese archivo empieza como JSON, pero no se puede leer a partir de la línea { $line }. Expórtalo de nuevo.
import-unknown-json = Ese archivo JSON no es el banco de Red ni la clasificación de UnbelievaBoat. Pon sus ID de usuario y sus saldos en dos columnas de una hoja de cálculo, con los encabezados «ID de usuario» y «saldo». Guárdala como archivo CSV e impórtalo.
import-not-this-server = Ese archivo no tiene saldos de este servidor, cuyo ID es { $server }.
import-no-ids = No encuentro en ese archivo ninguna columna con ID de usuario. Un ID tiene de 17 a 19 cifras, y un nombre no sirve en su lugar.
import-no-balances = No encuentro en ese archivo ninguna columna de saldos. Ponle el encabezado «saldo».
import-no-such-column = Ese archivo no tiene una columna { $typed } que pueda contener los saldos. Indica en la opción `column` una de estas: { $columns }.
import-no-columns = La opción `column` solo sirve para un archivo CSV. Omítela con este archivo.
import-several-ids = Fila { $row }: los ID de usuario podrían estar en cualquiera de las columnas { $columns }. Pon el encabezado «ID de usuario» solo a la correcta.
import-several-balances = Fila { $row }: los saldos podrían estar en cualquiera de las columnas { $columns }. Indica la correcta con la opción `column`.
import-bad-entry = No se importó nada por un error ({ $place }): { $fault ->
    [rounded-id] una hoja de cálculo redondeó el ID { $text }. Exporta el archivo de nuevo y abre esa columna como texto.
    [bad-id] { $text } no es un ID de usuario, que tiene de 17 a 19 cifras.
    [bad-server-id] { $text } no es un ID de servidor. Corrígelo, o borra esa columna si todas las filas son de este servidor.
    [ambiguous] { $text } podría llevar separador de miles o decimales. Guarda los saldos como números enteros sin formato.
    [split] el saldo { $text } parece continuar en la columna siguiente. Guarda los saldos sin separador de miles.
    [too-wide] la fila que empieza por { $text } tiene más celdas que columnas hay en el archivo. Pon entre comillas las celdas que contengan una coma u otro separador.
    [too-long] la fila que empieza por { $text } ocupa más de 64 KB o tiene más de 1000 columnas. Deja solo los ID de usuario y los saldos.
    [open-quote] las comillas que hay antes de { $text } no se cierran.
    [conflict] el ID { $text } ya apareció con otro saldo. Deja solo uno.
   *[bad-balance] { $text } no es un número.
}

## Other commands show these, and only in Discord.

guide-import = Si este servidor usaba otro bot de economía, `/setup import` trae sus saldos.
wallet-import-waits = Aún no ha jugado aquí. Se incluye un saldo de otro bot ({ $coins }), que espera a su primer comando.
leaderboard-import-waits = Los saldos de otro bot esperan al primer comando de cada miembro, y después aparecen aquí.
