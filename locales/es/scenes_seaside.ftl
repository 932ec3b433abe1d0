## The scenes at the seaside. scenes.ftl has the rules for writing them.

scenes-seaside = { $effect ->
   *[find]
        <1> clava la sombrilla y brota un chorro de chocolate. Llena la bolsa antes de que lleguen las petroleras.
        <1> le pone crema en la espalda a una tortuga que llevaba cien años sin llegar. Cobra en caramelos.
        <1> pide prestada una toalla. La familia de al lado le da toalla, silla, almuerzo y un <sweet>.
        <1> pesca una bota vieja. Por suerte, los Reyes Magos la vieron primero, y viene llena de dulces.
        <1> le pide un deseo a una estrella de mar. No es su departamento, pero le consigue un <sweet>.
        <1> saca a pasear al loro del pirata. El pirata duerme su primera siesta en años, y paga en bombones.
        <1> sale de una ola sin saber cómo se llama, pero con el traje de baño lleno de caramelos.
    [lose]
        <1> les dice a las gaviotas «solo queda un poquito». Las gaviotas se encargan de que no.
        <1> deja sus dulces junto a la sombrilla azul. Hoy todo el mundo trajo sombrilla azul.
        <1> enjuaga su <sweet> en el mar para quitarle la arena. La arena es lo único que queda.
        <1> le pide a un pelícano que le guarde los caramelos, ya que tiene bolsa. El pelícano emigra.
        <1> juega a piedra, papel o tijera con un cangrejo, y pierde sus dulces. Insistía en sacar papel.
        <1> paga con bombones una hamaca «con vistas al mar». Se ve un poco, entre dos señores.
    [steal]
        <1> le avisa a <2> de que, si come, no podrá bañarse en dos horas. <2> le entrega los dulces.
        <1> se ofrece a vigilarle las cosas a <2> mientras nada. Vigila los caramelos muy de cerca. Por dentro.
        <1> pasa gritando «¡hay bombones, ricos bombones!». <2> mira su bolsa: son los suyos.
        <1> le quita un <sweet> a <2> y se aleja por la arena caliente. <2> lo ve todo, pero no trajo sandalias.
        <1> cava un túnel desde su castillo hasta los dulces de <2>. La obra se termina antes de plazo.
        <1> le vende a <2> un mapa del tesoro, a cambio de caramelos. La equis marca el bolsillo de <1>.
        <2> presume de aguantar un minuto bajo el agua. <1> le toma el tiempo y, de paso, el <sweet>.
        <2> infla un flotador enorme. Entre soplido y soplido ve que <1> se lleva sus dulces, pero no puede parar.
    [out]
        <1> huye en un bote de pedales. El Gran Glotón llega caminando, con el agua por las rodillas. Fuera.
        <1> se esconde bajo la arena. Le ponen un castillo encima, lo declaran monumento y ya no puede salir.
        <1> le enseña a su abuela los dedos arrugados. Se acabó el agua, la playa y la partida.
        <1> sacude la toalla con el viento a favor. El Gran Glotón estaba en contra. A casa.
        <1> sale a buscar sitio para la toalla. El primer hueco libre está en <place>.
        <1> toma tanto sol que un camarón le dice «vamos, que mamá nos espera». Y se va con él.
        <1> oye cantar a las sirenas y se va nadando a pedirles que bajen el volumen. No vuelve.
        <1> se sube a un <animal> inflable. El Gran Glotón se sienta en la otra punta, y <1> sale del mapa.
        <1> se despide de un pulpo dándole la mano. Cuando termina, la partida sigue sin <1>.
        <1> se zambulle para escapar y el traje de baño escapa primero. No saldrá del agua hasta la noche.
        <1> se lleva un cangrejo en el dedo del pie. El cangrejo decide la ruta, y salen de la partida de lado.
        <1> huye borrando sus huellas con un rastrillo. El Gran Glotón sigue las del rastrillo. Fuera.
        <1> vuelve al auto por el sombrero. Con lo lejos que estacionó, le queda más cerca su casa.
        <1> mete el dedo en una botella con mensaje y no puede sacarlo. El correo es el correo: se va a Japón.
        <1> le pide a <2> que sujete un momento la vela de la tabla. <2> descubre un continente.
    [nothing]
        <1> entra en el mar con decisión. A la altura del ombligo, pide tiempo para pensarlo.
        <1> intenta animar a una ostra. La ostra no se abre con cualquiera.
        <1> le pregunta a un pez qué hace todo el día. Nada.
        <1> le pregunta al <animal> salvavidas si sabe nadar. Responde que eso no salió en la entrevista.
        <1> avisa de que hay un tiburón. Es una sardina, pero le alegra el día a la sardina.
        <1> y <2> discuten en qué lado de la sombrilla da la sombra. Mientras tanto, anochece.
}
