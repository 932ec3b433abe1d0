## The scenes at the fair. scenes.ftl has the rules for writing them.

scenes-fair = { $effect ->
   *[find]
        <1> dispara con la escopeta torcida de la feria. Como apunta fatal, acierta y gana los bombones.
        <1> se acerca de más a la máquina de algodón de azúcar. Sale con peinado nuevo y merienda para un mes.
        <1> reconoce a su profesor de matemáticas bajo la nariz de payaso. El silencio se paga en caramelos.
        <1> aguanta tanto en el toro mecánico que el toro le ofrece un <sweet> para que se baje.
        <1> compra el único número que vendió la tómbola. Tras un sorteo muy reñido, gana los dulces.
        <1> le dice al churrero «como los de mi abuela». El churrero llora y le llena la bolsa.
        <1> gana una caja de turrón en el concurso de estatuas vivientes. Solo estaba haciendo fila.
    [lose]
        <1> paga con dulces una entrada al circo de pulgas. La estrella se fue hace un rato en un perro.
        <1> le paga un <sweet> al domador por ver a la fiera. Es su gato, y está durmiendo.
        <1> sube al barco pirata con la bolsa llena y baja sin nada. El nombre ya daba pistas.
        <1> pregunta cuánto cuesta la manzana de caramelo. Preguntar ya cuesta caramelos.
        <1> le enseña sus dulces al mago. «Nada por aquí, nada por allá». Y así se queda la cosa.
        <1> apuesta sus bombones a que tumba las latas. Están soldadas desde 1987.
    [steal]
        <1> hace hablar a la bolsa de <2> como un muñeco: «Quiero irme con <1>». <2> respeta su decisión.
        <1> le lee la mano a <2>. Para eso, <2> tiene que soltar el <sweet>. «Veo una pérdida», dice <1>, masticando.
        <1> se sienta detrás de <2> en la montaña rusa y abre la boca. Los dulces de <2> llegan solos.
        <1> le cobra a <2> la entrada al laberinto en caramelos. La salida se vende por separado.
        <1> le pide dulces a <2> para hacer malabares. Cada vez que pasan cerca de la boca, hay menos.
        <1> le quita un <sweet> a <2> en la casa de los espejos. <2> denuncia a una banda muy numerosa.
        <2> cruza la cuerda floja. <1> opina que se inclina un poco, y le vacía un bolsillo.
        <2> le grita al títere «¡detrás de ti!». El títere le grita lo mismo, pero <1> ya tiene sus dulces.
    [out]
        <1> se esconde en el carrusel. El Gran Glotón se sienta a esperar a que pase otra vez. Adiós.
        <1> se sube a la única atracción sin fila. Era el autobús de vuelta al pueblo.
        <1> ayuda a inflar el castillo, toma aire sin soltar el tubo y se aleja flotando.
        <1> le gana al Gran Glotón el <animal> de peluche que llevaba toda la tarde mirando. Más vale irse.
        <1> daba la altura mínima gracias al peinado. Empieza a llover, y tiene que dejar la feria.
        <1> se sienta en la tabla de los acróbatas justo cuando salta el más grande. Aterriza en <place>.
        <1> se esconde tras un algodón de azúcar. El Gran Glotón resuelve el caso en dos bocados. Fuera.
        <1> se cae con tanta gracia que los payasos le hacen contrato. La gira sale ahora mismo.
        <1> huye en zancos, con mucha ventaja, hasta que se le desata un cordón. Queda fuera.
        <1> gana una trompeta y no resiste las ganas de probarla en su escondite. Queda fuera en do mayor.
        <1> pregunta si las sillas voladoras vuelan de verdad. La suya, sí.
        <1> pierde contra un <animal> en la carrera de sacos, y se retira del deporte y de la partida.
        <1> dice en el tren fantasma que ese monstruo está muy mal hecho. Era el Gran Glotón. A casa.
        <1> le dice al mago «ese truco me lo sé». El mago hace uno que no se sabía, y <1> aparece en su casa.
        <1> tenía que atrapar a <2> en el trapecio, pero le sonó el teléfono. <2> cae en una red de otra feria.
    [nothing]
        <1> choca en los autos de choque, se baja y pide los papeles del seguro.
        <1> le pregunta a la adivina quién ganará. La adivina le pregunta a qué están jugando.
        <1> saluda a su madre en cada vuelta del carrusel. En la décima, la señora aclara que no es su madre.
        <1> pide un <animal> hecho de globos. Le dan uno redondo: «Es que acaba de comer».
        <1> discute con un mimo. Se dicen cosas muy feas, sobre todo el mimo.
        <1> y <2> ven su foto de la montaña rusa y acuerdan no hablar nunca de ello.
}
