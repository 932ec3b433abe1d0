## Balances from another bot. The command line prints these too, so they have no markup.

command-setup-import = Traga os saldos de outro bot
    .file = O banco do Red, o ranking do UnbelievaBoat ou um arquivo CSV; até 10 MB
    .rate = Cada saldo é multiplicado por esta taxa, por exemplo 0.1
    .cap = O máximo que um membro recebe

import-title = 📦 De mudança
import-format = Formato: { $format ->
    [red-server] banco do Red, por servidor
    [red-global] banco do Red, global
    [unbelievaboat] ranking do UnbelievaBoat
    [nadeko] banco de dados do Nadeko, global
   *[csv] CSV, com os IDs na coluna { $ids } e os saldos na coluna { $balances }
}.
import-sum = Membros: { $members }. Total de moedas: { $coins }. Maior valor para um membro: { $largest }.
import-rate = Cada saldo é multiplicado por { $rate }.
import-remark = { $remark ->
    [capped] Cortados no teto
    [topped] Cortados no saldo máximo
    [rounded] Arredondados para baixo, para moedas inteiras
    [zero] De fora, por dar zero
    [debt] De fora, porque dívidas não são trazidas
    [infinite] De fora, por saldo infinito sem teto definido
    [repeated] De fora, por repetir um item anterior
    [no-balance] De fora, por falta de saldo
   *[no-id] De fora, por falta de ID de usuário
}: { $count } ({ $examples })
import-row = linha { $row }
import-other-servers = Outros servidores no arquivo, que são ignorados: { $count }.
import-more-pages = Esta é uma página de { $pages }. Importe também cada uma das outras.
import-earlier = Este servidor já fez uma importação, e este arquivo se soma a ela.
import-waits = As moedas são somadas às carteiras. As de quem ainda não tem carteira esperam até um ano pelo primeiro uso do Ludus.
import-question = Nada mudou ainda. Confirme em até uma hora.
import-confirmed = ✅ A importação foi confirmada, e as moedas estão a caminho das carteiras. Membros: { $members }. Total de moedas: { $coins }.
import-repeated = Esses saldos já foram importados, então nada mudou.
import-gone = Essa prévia já foi respondida, ou tem mais de uma hora. Nada mudou.
import-reason = saldo trazido de outro bot

import-too-large = Esse arquivo passa de 10 MB. Quem opera o bot pode lê-lo com o comando “ludus import”.
import-is-database = Isso é um banco de dados. Quem opera o bot pode ler o do Nadeko com o comando “ludus import”.
import-is-workbook = Isso é uma pasta de trabalho ou um arquivo compactado. Salve a planilha como CSV e envie.
import-bad-rate = Não entendi { $typed } como taxa. Informe um número acima de 0 e até 1000000, sem separador de milhar e com até seis casas decimais, como 2 ou 0.05.
import-ambiguous-rate = A taxa { $typed } pode ter separador de milhar ou casas decimais. Escreva sem separador, ou ponha um 0 no fim se forem decimais.
import-nothing = Esse arquivo não tem moedas para importar.
import-too-many = Esse arquivo tem mais de { $most } saldos. Divida-o.
import-bad-json = Esse arquivo começa como JSON, mas fica ilegível a partir da linha { $line }. Exporte de novo.
import-unknown-json = Esse arquivo JSON não é o banco do Red nem o ranking do UnbelievaBoat.
import-not-this-server = Esse banco não tem saldos deste servidor, cujo ID é { $server }.
import-no-ids = Não achei uma coluna de IDs de usuário nesse arquivo. Um ID tem de 17 a 19 dígitos, e um nome não serve no lugar dele.
import-no-balances = Não achei uma coluna de saldos nesse arquivo. Dê a ela o cabeçalho “saldo”.
import-several-ids = Linha { $row }: os IDs de usuário podem estar em qualquer uma das colunas { $columns }. Dê só à coluna certa o cabeçalho “ID do usuário”.
import-several-balances = Linha { $row }: os saldos podem estar em qualquer uma das colunas { $columns }. Dê só à coluna certa o cabeçalho “total”.
import-bad-entry = Nada foi importado, por causa de um item ({ $place }): { $fault ->
    [rounded-id] uma planilha arredondou o ID { $text }. Exporte o arquivo de novo e abra essa coluna como texto.
    [bad-id] { $text } não é um ID de usuário, que tem de 17 a 19 dígitos.
    [ambiguous] { $text } pode ter separador de milhar ou casas decimais. Salve os saldos como números inteiros simples.
    [split] o saldo { $text } parece continuar na coluna seguinte. Salve os saldos sem separador de milhar.
    [open-quote] as aspas antes de { $text } nunca são fechadas.
    [conflict] o ID { $text } já apareceu com outro saldo. Deixe só um deles.
   *[bad-balance] { $text } não é um número.
}
