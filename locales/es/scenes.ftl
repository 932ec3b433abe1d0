## Candy Royale's scenes in the forest, one a line. <1> to <4> are entrants. Each other theme has a file of its own.
##
## They are fit for children, use no pronoun for an entrant, and name no amount. Most have one or two entrants,
## because the last rounds have no more to spare.

scenes-find =
    <1> le pide peras al olmo. El olmo, por quedar bien, le da bombones.
    <1> le dice a la abuela «ya comí, gracias». Sale de allí con una carretilla de dulces.
    <1> madruga, a ver si es verdad. Es verdad: le llueven caramelos.
    <1> le deja al Ratoncito Pérez un diente de ajo, y cobra igual.
    <1> embiste un molino. Era un gigante, y paga en turrón para que no se sepa.
    <1> falla todos los golpes a la piñata. La piñata se abre sola, de la risa.
    <1> busca una aguja en un pajar y solo encuentra alfajores. Qué se le va a hacer.
    <1> le mira los dientes a un caballo regalado. Son de mazapán.
    <1> dice «ábrete, sésamo» delante de una panadería, justo a la hora de abrir.
    <1> no sabe nada de ningún bautizo, pero sale en las fotos y se lleva las peladillas.
    <1> le pone el cascabel al gato. Los ratones pagan lo prometido.
    <1> se declara y le dan calabazas. Por suerte, confitadas.
    <1> les indica el camino a los Reyes Magos, y los camellos dejan propina.
    <1> busca El Dorado y lo encuentra. Es un flan.
    <1> le vende ladrillos al tercer cerdito, que paga al contado y en chocolate.
    <1> se queda en la sobremesa hasta que alguien saca los bombones buenos.
    <1> canta un bolero bajo un balcón. Le tiran de todo, y casi todo se come.
    <1> tira la casa por la ventana, y debajo estaban los caramelos.
    <1> pone al mal tiempo buena cara. El mal tiempo, conmovido, graniza confites.
    <1> se raspa la rodilla y una tía le receta «sana, sana» y rosquillas.
    <1> se va por las ramas. En la última hay un nido de huevos de chocolate.
    <1> consulta con la almohada. La almohada confiesa dónde guarda los dulces.
    <1> le arregla el wifi a la bruja y cobra en tejas de su casita.
    <1> sube a ver la nieve, descubre que es merengue y saca la cuchara.
    <1> le presta un pañuelo a la Llorona, que se lo agradece con buñuelos.
    <1> mete la pata hasta el fondo, y en el fondo había un cofre de caramelos.
    <2> se pasa la tarde sacudiendo el árbol. <1> pasa por debajo con la bolsa abierta.
    <2> juega cada año al mismo número. <1> encuentra un boleto en el suelo y gana la canasta.
    <2> pregunta si alguien quiere los churros que sobran. <1> ya los está guardando.
    <1> pierde a <2> en el mercado y, buscando, acepta muestras en todos los puestos.
    <2> y <3> discuten cómo se llama ese dulce en su país. <1> lo llama «mío».
    <2> venda los ojos, <3> da las vueltas y <4> rompe la piñata. <1> trajo un saco.

scenes-lose =
    <1> abre la bolsa en el recreo. De pronto tiene muchísimas amistades, y muy poca bolsa.
    <1> guarda los bombones en la guantera, en pleno verano.
    <1> echa sus caramelos en saco roto, a pesar de todas las advertencias.
    <1> deja que mamá le guarde los dulces «para luego».
    <1> hace planes con el cántaro de caramelos en la cabeza. Ya sabemos cómo acaba.
    <1> compra un cofre con candado para los dulces. Lo paga con los dulces.
    <1> corta el flan para dejarlo derechito. Luego lo endereza otro poco. Y otro poco.
    <1> moja la galleta en la leche un segundo de más.
    <1> le explica al lobo qué lleva en la cesta, con degustación.
    <1> presta caramelos a la cigarra, que promete pagar en cuanto saque el disco.
    <1> va a declarar sus dulces. Le falta una fotocopia y se los quedan en ventanilla.
    <1> saca a pasear el algodón de azúcar justo cuando llueve a cántaros.
    <1> dice «yo invito» por educación. Nadie discute.
    <1> se echa una siestecita sobre su chocolate. Ahora es un estampado.
    <1> cambia sus turrones por una liebre. La liebre maúlla.
    <1> le ofrece a una llama «solo un mordisquito».
    <1> baila una cumbia con los bolsillos abiertos. Las palomas piden otra.
    <1> suelta el caramelo que tenía en la mano para perseguir a los que van volando.
    <1> siembra sus confites, los riega y se sienta a esperar. Las hormigas aplauden.
    <1> recibe la visita de un primo que «solo viene a saludar». El primo se va rodando.
    <1> pone sus dulces en un recipiente y se lo presta a una tía. Hasta nunca.
    <1> usa los caramelos como fichas de bingo. El bingo se juega en un gallinero.
    <1> cuenta ovejas para dormir. Cada oveja se lleva algo al pasar.
    <1> deja el postre en la cocina con una nota: «No tocar». Queda la nota.
    <1> empieza la dieta el lunes, así que el domingo se despide a lo grande de su botín.
    <2> grita «¡gol!» y <1> levanta los brazos. Con la bolsa abierta.
    <1> le demuestra a <2> que los polvorones flotan. No flotan.
    <1> le apuesta sus dulces a un loro a que <2> llega puntual. El loro ni se pone nervioso.
    <2> conoce un atajo entre los cactus. La bolsa de <1> no lo supera.
    <1> le pide a <2> una foto junto al río. «Un pasito más atrás». Adiós, caramelos.
    <2> y <3> mueven la cuerda y <1> salta. A cada salto, pesa un poco menos.

scenes-steal =
    <1> parte y reparte los dulces de <2>, y ya se sabe quién se lleva la mejor parte.
    <1> le dice a <2> «tienes una mancha aquí». La mancha estaba lejísimos del bolsillo.
    <1> le pide caramelos a <2> y promete devolverlos «ahorita».
    <1> le vende a <2> un traje que solo ve la gente inteligente. <2> dice que es precioso.
    <1> elogia la voz de <2> y le pide una canción. <2> tenía el turrón en la boca.
    <1> le empareja el helado a <2>, «que te gotea». Le devuelve el cucurucho.
    <1> se pone un camisón, se mete en la cama y le pregunta a <2> qué trae en la cesta.
    <1> le cobra a <2> la sombra del árbol. Por horas.
    <1> le cuenta a <2> el cuento de nunca acabar. Lo que sí se acaba son los dulces de <2>.
    <1> saca a bailar a <2>. En cada vuelta, un bolsillo.
    <1> le dice a <2> que no quiere postre, que solo va a probar un poquito del suyo.
    <1> le hace el avioncito a <2> con sus propios bombones. El vuelo cambia de destino.
    <1> le vende a <2> un número para la rifa de los caramelos de <2>. No le toca.
    <1> se lleva el botín de <2> y le deja una zeta dibujada en la bolsa.
    <1> le da a <2> el abrazo más largo del mundo. Lo justo para vaciar una mochila.
    <1> convence a <2> de que hoy toca pagar el impuesto al chocolate.
    <1> le lleva la bolsa a <2>, por amabilidad. A su propia casa.
    <1> le cura el hipo a <2> de un susto, y se queda con todo lo que sale volando.
    <1> le explica fracciones a <2> con los alfajores de <2>. Hoy toca restar.
    <1> espera al último capítulo de la telenovela. <2> ni nota que le falta la bolsa.
    <1> le avisa a <2> de que sus dulces caducan en un minuto, y se ofrece a ayudar.
    <1> le cambia a <2> sus bombones pequeñitos por una piedra mucho más grande. Una ganga.
    <1> instala una aduana en el pasillo. <2> tiene mucho que declarar.
    <1> le manda a <2> un audio larguísimo. Mientras suena, le vacía la despensa.
    <1> le enseña a <2> a tocar las castañuelas. Con las manos ocupadas, todo es más fácil.
    <2> se va un momento a Sevilla. <1> se queda con la silla y con los caramelos.
    <2> se duerme en los laureles. <1> se lleva sus dulces y unas hojas para el guiso.
    <2> cierra los ojos para soplar las velas. Al abrirlos, <1> tiene merengue hasta en las cejas.
    <2> está en la luna. <1> le riega las plantas y, de paso, se lleva el mazapán.
    <2> grita «¡que me roban!». <1> corre a ayudar y aprovecha para llevarse el resto.
    <3> toca la guitarra y <1> pasa el sombrero. Lo pasa por dentro de la bolsa de <2>.
    <3> le cuenta un chisme a <2>. Es tan bueno que <1> puede elegir los sabores con calma.
    <1> se lleva los bombones de <2>. <3> y <4> lo revisan en cámara lenta y dan el robo por válido.

scenes-out =
    <1> oye a lo lejos «voy a contar hasta tres» y llega a casa antes del dos.
    <1> esquiva al Gran Glotón, pero no la chancla de mamá, que dobla esquinas. A casa.
    <1> se echa una siesta de cinco minutitos y despierta en la temporada siguiente.
    <1> sale a comprar el pan y se encuentra con una vecina. No vuelve a tiempo.
    <1> se esconde de maravilla hasta que alguien estornuda. «¡Salud!». Fin.
    <1> intenta pedir auxilio con un polvorón en la boca. Nadie entiende nada, y queda fuera.
    <1> huye en carroza justo a medianoche. El Gran Glotón alcanza la calabaza a pie.
    <1> sigue a un flautista que parecía simpático, y ya va por otra provincia.
    <1> se refugia en la casita de paja. El Gran Glotón ni sopla: suspira. Adiós.
    <1> pisa el suelo recién trapeado. Expulsión directa.
    <1> tira la toalla. Luego va a buscarla, y ya no puede volver a entrar.
    <1> se mete en la boca del lobo. El lobo escupe con educación, fuera del mapa.
    <1> pide permiso para seguir jugando. «Pregúntale a tu padre». «Pregúntale a tu madre». No vuelve.
    <1> pone pies en polvorosa con tantas ganas que se sale de la partida.
    <1> salió sin abrigo. Su abuela viene en persona a retirar su inscripción.
    <1> le dice al Gran Glotón que la sopa de su madre es de sobre. Aún sigue corriendo.
    <1> grita «¡que viene el Glotón!» en broma toda la tarde. Cuando viene, nadie ayuda.
    <1> se esconde en una tinaja del mercado. La tinaja se vende.
    <1> prueba la salsa que «casi no pica» y abandona la partida a propulsión.
    <1> escapa a lomos de un burro. El burro decide que hasta aquí llegaron.
    <1> espera el autobús de la huida. Pasan todos los de la otra línea, y el Gran Glotón.
    <1> encadena demasiados seises y, como manda el parchís, se vuelve a casa.
    <1> se disfraza de churro. Mala idea: el Gran Glotón trae chocolate caliente. Toca irse.
    <1> bate claras con tanta energía que despega y se pierde entre las nubes.
    <1> quiere renovar su permiso de participante. «Vuelva usted mañana».
    <1> se une a un trencito de boda que pasaba por allí, y el trencito no tiene parada.
    <1> compra todos los globos del vendedor. Manda saludos desde los Andes.
    <1> trepa por una planta de habichuelas y se queda a vivir arriba.
    <1> manda a <2> a ver si llueve en la esquina. <2> sigue allí, comprobándolo.
    <1> manda a <2> a freír espárragos. <2> abre un restaurante y deja la competición.
    <1> canta «de tin marín de do pingüé» con mucha trampa, y le toca irse a <2>.
    <1> le dice a <2> que la meta está «aquí cerquita». <2> ya va por la Patagonia.
    <1> pone una canción de salsa. Los pies de <2> asoman del escondite, y el Glotón hace el resto.
    <1> le presta a <2> unos zapatos de flamenco para huir sin hacer ruido. <2> no llega lejos.
    <1> le pregunta a <2> si apagó la plancha. <2> dice que sí. Lo piensa. Se va.
    <1> empuja el columpio de <2> con demasiado cariño. <2> aterriza fuera de concurso.
    <1> grita «¡aquí no está <2>, y menos detrás del pozo!». <2> queda fuera.
    <1> trajo la pelota, así que decide que <2> ya no juega.
    <1> y <2> se despiden y se quedan charlando en la puerta. <3>, que solo acompañaba, se va de verdad.
    <1> y <2> mantean a <3> para celebrar, y <3> cae en el pueblo de al lado.
    <1>, <2> y <3> gritan «¡yo no!». <4> estaba masticando, y le toca irse.

scenes-nothing =
    <1> le busca tres pies al gato. El gato colabora poco.
    <1> cuenta los elefantes que se balancean en una telaraña. La telaraña resiste.
    <1> abre el refrigerador otra vez, por si hay novedades.
    <1> se ahoga en un vaso de agua, hasta que nota que hace pie.
    <1> deja para mañana lo que puede hacer hoy, y le sienta de maravilla.
    <1> avisa de que está llegando. Sigue en pijama.
    <1> intenta abrir un caramelo por donde dice «abrefácil». Pasa la ronda.
    <1> guarda una bolsa dentro de la bolsa de las bolsas.
    <1> cuenta un secreto a las paredes. Las paredes oyen, pero no les interesa.
    <1> viste de seda a una mona. No se aprecian cambios.
    <1> busca el lugar de la Mancha. Nadie quiere acordarse.
    <1> espera a que se le haga la digestión antes de cruzar un charco.
    <1> lleva trigo a unos tigres tristes y no consigue contarlo sin trabarse.
    <1> ensaya ante el espejo su mirada de final de telenovela.
    <1> no encuentra el mapa por ningún lado. Viene mamá y estaba ahí.
    <1> oye que el río suena y va a investigar. Lleva agua.
    <1> mantiene la boca cerrada toda la ronda. En efecto, ni una mosca.
    <1> descubre que el sapo no es un príncipe, pero tiene muy buena conversación.
    <1> y <2> debaten si la tortilla lleva cebolla. Resulta que hablan de tortillas distintas.
    <1> y <2> se pelean por pagar la cuenta. Nadie ha pedido nada.
    <1> le da un beso de saludo a <2>, que iba a dar dos. Hay un choque de narices.
    <1> y <2> dicen «a ver si nos vemos un día». Se están viendo.
    <1> juega al veoveo con <2> en plena niebla.
    <1> le pregunta a <2> «¿te llamo o me llamas?». Pasa una llama y se da por aludida.
    <1> y <2> se miran, miran el último buñuelo y dicen que no les apetece. Ahí sigue.
    <1> le cuenta un chiste a <2>, que se reirá dentro de un par de rondas.
    <1> le pasa a <2> la receta secreta de la familia. Todo es «a ojo».
    <1> y <2> sacan las sillas a la puerta y comentan lo mal que corre la gente.
    <1>, <2> y <3> se citan a las cinco y llegan a las siete. Nadie tiene que esperar.
    <1> cava un hoyo mientras <2> y <3> opinan con las manos a la espalda.
    <1>, <2>, <3> y <4> posan para una foto. Era un video.

# The words for the slots, one a line. <sweet> and <animal> are masculine singular nouns with no article, so they follow
# "un", "el", "al" or "del". <place> is feminine singular and includes "la", so "a" and "de" never contract before it.
scenes-slot = { $slot ->
   *[sweet]
        bombón
        caramelo
        churro
        mazapán
        polvorón
        turrón
        buñuelo
        alfajor
        merengue
        pastelito
        malvavisco
        barquillo
    [animal]
        pingüino
        burro
        hámster
        ganso
        mapache
        erizo
        camello
        canguro
        castor
        hipopótamo
        pato
        armadillo
    [place]
        la biblioteca
        la panadería
        la peluquería
        la farmacia
        la estación de tren
        la oficina de correos
        la lavandería
        la ferretería
        la zapatería
        la frutería
}
