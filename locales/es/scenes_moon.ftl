## The scenes on the moon. scenes.ftl has the rules for writing them.

scenes-moon = { $effect ->
   *[find]
        <1> descubre que la media luna es una medialuna, y guarda una punta para el desayuno.
        <1> pasa por la Vía Láctea con una lata de cacao y una cuchara. Vuelve con la bolsa llena de bombones.
        <1> recibe un paquete de su abuela con dulces y una bufanda. La agencia espacial no sabe cómo llegó.
        <1> le indica a un ovni dónde queda Marte. Al arrancar, le dejan un <sweet> de propina.
        <1> encuentra al conejo de la Luna. Resulta que es el de Pascua, y aquí tiene el almacén.
        <1> apaga la nave y la vuelve a encender. La Tierra premia su genio con un cargamento de caramelos.
        <1> cae en plena luna de miel de unos marcianos. Le dan un <sweet> para que se vaya a otro cráter.
    [lose]
        <1> mete sus dulces en una piñata y la rompe en órbita. Saturno estrena anillo.
        <1> aluniza con suavidad. La suavidad la ponen sus merengues, que estaban debajo.
        <1> le pregunta al marciano si come humanos. «No, solo caramelos». <1> se los da con mucho gusto.
        <1> se queda sin combustible y echa sus dulces al tanque. El cohete no arranca, pero pide más.
        <1> deja un <sweet> flotando «aquí mismo». Aquí mismo va a tres mil kilómetros por hora.
        <1> manda sus bombones por delante, a la velocidad de la luz. Se los comieron ayer.
    [steal]
        <1> explica las fases de la Luna a mordiscos, con el <sweet> de <2>. La clase termina en luna nueva.
        <1> le promete la Luna a <2> a cambio de sus dulces. «Pues aquí la tienes», dice, y cobra.
        <1> le quita los caramelos a <2> y explica que aquí el delito tiene muy poca gravedad.
        <1> pone en cuarentena los bombones de <2>, por si traen vida. Los vigila desde su estómago.
        <1> se pone dos cucharas de antenas y le pide a <2> un <sweet> para su planeta. <2> no quiere una guerra.
        <1> le abre el bolsillo a <2>, que lleva guantes de astronauta y no puede cerrarlo. <1> se sirve.
        <2> avisa a la Tierra de que <1> le está robando los dulces. La Tierra promete mandar a alguien en 2040.
        <2> duerme flotando. <1> le da la vuelta, sacude un poco y recoge los caramelos.
    [out]
        <1> estornuda sin agarrarse a nada y abandona la partida marcha atrás.
        <1> vive en la luna, según sus profesores. Ahora que es verdad, se distrae y aparece en la Tierra.
        <1> pulsa el botón rojo y luego lee el cartel. Termina de leerlo en la Tierra.
        <1> se esconde en la cara oculta. Es el primer sitio donde mira el Gran Glotón. Fuera.
        <1> le dice «oye, marciano» a un señor de Venus. Le retiran la visa en el acto.
        <1> cierra el cohete con las llaves dentro, y se va con la grúa a la Tierra.
        <1> escribe mal una coma en los cálculos y aluniza en <place>.
        <1> se sienta en una estrella a descansar. Era fugaz.
        <1> se esconde tras una roca. La roca se levanta, pide un poco de respeto y llama al Gran Glotón. Fuera.
        <1> ve por el telescopio que va a llover en su barrio, y baja a recoger la ropa.
        <1> recibe un mensaje de la Tierra: «¿Tú sabes qué hora es?». Es mamá. Despega de inmediato.
        <1> sube a un ovni que buscaba un <animal> para estudiarlo. Se van antes de notar la diferencia.
        <1> se acomoda en la punta de la luna menguante. El martes se queda sin asiento y sin partida.
        <1> llama «tostadora» al robot que hace la lista de la tripulación. Ya no está en la lista.
        <1> le da a <2> una palmadita de ánimo en la espalda. <2> ya va por Neptuno, con mucho ánimo.
    [nothing]
        <1> se pesa en la Luna y pide que le den el resultado por escrito.
        <1> busca vida por toda la Luna. Solo encuentra a un vecino de su pueblo. Qué pequeño es el mundo.
        <1> intenta tomar sopa sin gravedad. Por ahora, la sopa lleva ventaja y está en el techo.
        <1> comparte cohete con un <animal>. Tarda tres días en enterarse de que es el comandante.
        <1> saluda a los lobos que le aúllan desde la Tierra. Llevaban siglos esperando respuesta.
        <1> y <2> no se hablan en toda la ronda. Hacen las paces al descubrir que tenían la radio apagada.
}
