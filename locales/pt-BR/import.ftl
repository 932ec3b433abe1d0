## Balances from another bot. The command line prints these too, so their only markup is backticks around an option.

command-setup-import = Traga os saldos de outro bot
    .file = O banco do Red, o ranking do UnbelievaBoat ou um arquivo CSV; até 10 MB
    .rate = Cada saldo é multiplicado por esta taxa, por exemplo 0.1
    .cap = O máximo que um membro recebe
    .column = O cabeçalho ou o número da coluna de saldos de um arquivo CSV
    .add = Soma os saldos inteiros, como para um segundo bot, e não só o aumento

import-title = 📦 Importar saldos
import-format = Formato: { $format ->
    [red-server] banco do Red, por servidor
    [red-global] banco do Red, global
    [unbelievaboat] ranking do UnbelievaBoat
    [nadeko] banco de dados do Nadeko, global
   *[csv] CSV, com os IDs na coluna { $ids } e os saldos na coluna { $balances }
}.
import-sum = Membros: { $members }. Total de { currency-name }: { $coins }. Maior valor para um membro: { $largest }.
import-rate = Cada saldo é multiplicado por { $rate }.
import-remark = { $remark ->
    [capped] Reduzidos ao limite que você definiu
    [topped] Reduzidos ao saldo máximo
    [rounded] Arredondados para baixo, para um número inteiro
    [zero] De fora, por dar zero
    [debt] De fora, porque dívidas não são trazidas
    [infinite] De fora, por saldo infinito sem teto definido
    [repeated] De fora, por repetir um item anterior
    [no-balance] De fora, por falta de saldo
    [bot-account] De fora, por ser a conta do outro bot
   *[no-id] De fora, por falta de ID de usuário
}: { $count } ({ $examples })
import-row = linha { $row }
import-other-servers = Outros servidores no arquivo, que são ignorados: { $count }.
import-more-pages = Esta é uma página de { $pages }. Importe também cada uma das outras.
import-earlier = Este servidor já fez uma importação, e este arquivo se soma a ela.
import-rise = Este servidor já fez uma importação, então cada membro recebe só o aumento sobre o que já foi importado.
import-rise-sum = Membros com aumento: { $members }. { currency-heading } a somar: { $coins }.
import-second-bot = Se o arquivo vem de um segundo bot, use a opção `add` para somar os saldos inteiros.
import-waits = Os saldos de { currency-name } são somados às carteiras. Quem ainda não tem carteira recebe ao usar o Ludus pela primeira vez, em até um ano.
import-question = Nada mudou ainda. Confirme em até uma hora.
import-confirmed = ✅ A importação foi confirmada, e os saldos estão a caminho das carteiras. Membros: { $members }. Total de { currency-name }: { $coins }.
import-awaits-reset = O servidor está sendo zerado. A importação continua quando isso terminar.
import-cancelled-by-reset = O servidor foi zerado durante a importação, e isso a encerrou. Importe o arquivo de novo se ainda quiser esses saldos.
import-repeated = Esses saldos já foram importados, então nada mudou.
import-gone = Essa prévia já foi respondida, tem mais de uma hora, ou é de antes de o servidor ser zerado. Nada mudou.
import-reason = saldo trazido de outro bot

import-too-large = Esse arquivo passa de 10 MB. Quem opera o bot pode lê-lo com o comando “ludus import”.
import-unreadable = Não foi possível ler esse arquivo: { $cause }
import-is-database = Isso é um banco de dados. Quem opera o bot pode ler o do Nadeko com o comando “ludus import”.
import-is-workbook = Isso é uma pasta de trabalho ou um arquivo compactado. Salve a planilha como CSV e envie.
import-bad-rate = Não entendi { $typed } como taxa. Informe um número acima de 0 e até 1000000, sem separador de milhar e com até seis casas decimais, como 2 ou 0.05.
import-ambiguous-rate = A taxa { $typed } pode ter separador de milhar ou casas decimais. Escreva sem separador, ou ponha um 0 no fim se forem decimais.
import-nothing = Ninguém ganharia { currency-name } com esse arquivo, então nada foi importado.
import-too-many = Esse arquivo tem mais de { $most } saldos. Divida-o.
import-bad-json = Esse arquivo começa como JSON, mas fica ilegível a partir da linha { $line }. Exporte de novo.
import-unknown-json = Esse arquivo JSON não é o banco do Red nem o ranking do UnbelievaBoat. Ponha os IDs de usuário e os saldos dele em duas colunas de uma planilha, com os cabeçalhos “ID do usuário” e “saldo”. Salve como arquivo CSV e importe.
import-not-this-server = Esse arquivo não tem saldos deste servidor, cujo ID é { $server }.
import-no-ids = Não achei uma coluna de IDs de usuário nesse arquivo. Um ID tem de 17 a 19 dígitos, e um nome não serve no lugar dele.
import-no-balances = Não achei uma coluna de saldos nesse arquivo. Dê a ela o cabeçalho “saldo”.
import-no-such-column = Esse arquivo não tem uma coluna { $typed } que possa conter os saldos. Informe na opção `column` uma destas: { $columns }.
import-no-columns = A opção `column` só vale para um arquivo CSV. Não a use com este arquivo.
import-several-ids = Linha { $row }: os IDs de usuário podem estar em qualquer uma das colunas { $columns }. Dê só à coluna certa o cabeçalho “ID do usuário”.
import-several-balances = Linha { $row }: os saldos podem estar em qualquer uma das colunas { $columns }. Indique a certa com a opção `column`.
import-bad-entry = Nada foi importado, por causa de um item ({ $place }): { $fault ->
    [rounded-id] uma planilha arredondou o ID { $text }. Exporte o arquivo de novo e abra essa coluna como texto.
    [bad-id] { $text } não é um ID de usuário, que tem de 17 a 19 dígitos.
    [bad-server-id] { $text } não é um ID de servidor. Corrija, ou apague essa coluna se todas as linhas forem deste servidor.
    [ambiguous] { $text } pode ter separador de milhar ou casas decimais. Salve os saldos como números inteiros simples.
    [split] o saldo { $text } parece continuar na coluna seguinte. Salve os saldos sem separador de milhar.
    [too-wide] a linha que começa com { $text } tem mais células do que o arquivo tem colunas. Ponha entre aspas toda célula que tenha vírgula ou outro separador.
    [too-long] a linha que começa com { $text } passa de 64 KB ou de 1.000 colunas. Deixe só os IDs de usuário e os saldos.
    [open-quote] as aspas antes de { $text } nunca são fechadas.
    [conflict] o ID { $text } já apareceu com outro saldo. Deixe só um deles.
   *[bad-balance] { $text } não é um número.
}

## Other commands show these, and only in Discord.

guide-import = Se este servidor usava outro bot de economia, `/setup import` traz os saldos dele.
wallet-import-waits = Essa pessoa ainda não jogou aqui. Isso inclui um saldo de outro bot ({ $coins }), que espera o primeiro comando dela.
leaderboard-import-waits = Os saldos de outro bot esperam o primeiro comando de cada membro, e depois aparecem aqui.
