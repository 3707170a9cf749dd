package io.github.ytflow.internal.model.type;

import io.github.ytflow.internal.yson.YsonParser;
import java.util.ArrayList;
import java.util.List;

record ReadSchema(Schema schema, List<SchemaDefect> defects) {
    static ReadSchema of(String yson, SchemaUse use) {
        List<SchemaDefect> defects = new ArrayList<>();
        return new ReadSchema(
                SchemaReader.read(
                        YsonParser.parse("schema.yson", yson).orThrow().root(), use, defects::add),
                defects);
    }

    Type type() {
        return schema.columns().get(0).type();
    }

    List<String> messages() {
        return defects.stream().map(SchemaDefect::message).toList();
    }
}
