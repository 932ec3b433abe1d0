## The scenes on the moon. scenes.ftl has the rules for writing them.

scenes-moon = { $effect ->
   *[find]
        <1> segura o cavalo de São Jorge por cinco minutos e ganha um <sweet> de gorjeta.
        <1> chega bem na época da lua de mel, e trouxe pote.
        <1> ferve um pedaço da Via Láctea com açúcar. Rende doce de leite para anos-luz.
        <1> ensina o ET a telefonar a cobrar, e recebe a economia em bombons.
        <1> vira uma cratera de cabeça para baixo. Era forma de pudim, e estava cheia.
        <1> acha a encomenda de doces que tinha se extraviado. Então era aqui.
        <1> conserta o disco voador com um grampo de cabelo e cobra a visita em quindins.
    [lose]
        <1> abre o granulado na gravidade zero. Saturno ganha mais um anel.
        <1> pede ao dragão só uma douradinha no <sweet>. Ele não tem fogo baixo.
        <1> estaciona o foguete no deserto lunar. Do nada, surge um flanelinha, que aceita doces.
        <1> deixa os doces na lua cheia e volta na minguante. Minguaram.
        <1> paga em doces o excesso de bagagem, mesmo com a mala flutuando.
        <1> dá um <sweet> ao marciano em sinal de paz. Ele está com vontade de muito mais paz.
    [steal]
        <2> vive no mundo da lua. <1>, que só está de visita, leva uns doces de lembrança.
        <1> abduz o <sweet> de <2> para fins científicos. A ciência conclui que estava ótimo.
        <1> pega os doces de <2> e garante que, aqui, isso não tem gravidade nenhuma.
        <1> explica a <2> que corpos se atraem, e demonstra com os bombons e o próprio bolso.
        <1> leva os doces de <2> e promete devolver ao fim do dia. Do dia de Vênus.
        <1> cola a bota de <2> no chão com chiclete e colhe as balas que vão subindo.
        <1> aponta a Terra: “Olha lá a sua casa!”. <2> procura até hoje, já sem os bombons.
        <3> conserta o rádio só para ouvir <1> mastigando os doces de <2>. Câmbio.
    [out]
        <1> solta um espirro e entra em órbita. Passa para dar tchau a cada duas horas.
        <1> dorme no foguete circular e acorda no ponto final, em Netuno.
        <1> bate um tiro de meta, vai buscar a bola e ainda não passou de Marte.
        <1> pede carona ao disco voador sem ler o letreiro. Vai para Varginha.
        <1> chama o dragão de lagartixa e volta à Terra sem precisar de foguete.
        <1> sai de fininho para o lado oculto da Lua e não acha mais o interruptor. Nem o jogo.
        <1> testa o teletransporte e aparece na <place>, de capacete, no fim da fila.
        <1> ouve a mãe chamar lá da Terra. O som não se propaga no vácuo, mas é melhor ir.
        <1> pisa no pé do Valentão. Um pequeno passo para <1>, um grande salto para fora do jogo.
        <1> se esconde atrás de um <animal>. É o único da Lua, e o Valentão desconfia. Fim da missão.
        <1> senta na pontinha da lua crescente, escorrega e cai na própria cama.
        <1> aperta o botão vermelho para ver o que faz. Faz <1> voltar para casa.
        <1> fecha o foguete com a chave dentro e desce para buscar um chaveiro.
        <1> finge ser estrela para despistar o Valentão. Ele faz um pedido, e <1> sai do jogo, cadente.
        <1> dá um tapinha nas costas de <2>. Boa viagem, <2>!
    [nothing]
        <1> avista a Terra e confirma: deixou a luz da cozinha acesa.
        <1> tenta varrer a poeira da Lua para baixo do tapete. Falta tapete.
        <1> olha as crateras e sente saudade da própria rua.
        <1> acha vida na Lua. É um brasileiro, que já abriu uma pastelaria.
        <1> mostra um <animal> ao ET, que olha bem e pergunta quem é o alienígena aqui.
        <1> puxa conversa com <2> sobre o tempo. Sem atmosfera, não rola clima.
}
