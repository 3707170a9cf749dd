/** Measures generated codecs against the reflective codec and protobuf-java. */
package io.github.ytflow.benchmark.codec;
