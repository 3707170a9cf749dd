package example.typedstreams

import org.springframework.boot.autoconfigure.SpringBootApplication
import org.springframework.boot.runApplication

/** Spring finds the message classes and the computation in this package. */
@SpringBootApplication open class Application

fun main(args: Array<String>) {
    runApplication<Application>(*args)
}
