package tech.ytsaurus.typeinfo;

/** A Type V3 type, held as its text: {@code optional<list<int64>>}. */
public final class TiType {
    private final String text;

    private TiType(String text) {
        this.text = text;
    }

    public static TiType bool() {
        return new TiType("bool");
    }

    public static TiType int8() {
        return new TiType("int8");
    }

    public static TiType int16() {
        return new TiType("int16");
    }

    public static TiType int32() {
        return new TiType("int32");
    }

    public static TiType int64() {
        return new TiType("int64");
    }

    public static TiType uint8() {
        return new TiType("uint8");
    }

    public static TiType uint16() {
        return new TiType("uint16");
    }

    public static TiType uint32() {
        return new TiType("uint32");
    }

    public static TiType uint64() {
        return new TiType("uint64");
    }

    public static TiType floatType() {
        return new TiType("float");
    }

    public static TiType doubleType() {
        return new TiType("double");
    }

    public static TiType string() {
        return new TiType("string");
    }

    public static TiType utf8() {
        return new TiType("utf8");
    }

    public static TiType date() {
        return new TiType("date");
    }

    public static TiType datetime() {
        return new TiType("datetime");
    }

    public static TiType timestamp() {
        return new TiType("timestamp");
    }

    public static TiType interval() {
        return new TiType("interval");
    }

    public static TiType json() {
        return new TiType("json");
    }

    public static TiType yson() {
        return new TiType("yson");
    }

    public static TiType uuid() {
        return new TiType("uuid");
    }

    public static TiType voidType() {
        return new TiType("void");
    }

    public static TiType nullType() {
        return new TiType("null");
    }

    public static TiType decimal(int precision, int scale) {
        return new TiType("decimal(" + precision + "," + scale + ")");
    }

    public static TiType optional(TiType item) {
        return new TiType("optional<" + item + ">");
    }

    public static TiType list(TiType item) {
        return new TiType("list<" + item + ">");
    }

    public static TiType dict(TiType key, TiType value) {
        return new TiType("dict<" + key + "," + value + ">");
    }

    public boolean isOptional() {
        return text.startsWith("optional<");
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof TiType type && text.equals(type.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    @Override
    public String toString() {
        return text;
    }
}
