package example.statictablejoin

import org.springframework.boot.autoconfigure.SpringBootApplication
import org.springframework.boot.runApplication

/** Spring finds the two computations in this package. */
@SpringBootApplication open class Application

fun main(args: Array<String>) {
    runApplication<Application>(*args)
}
