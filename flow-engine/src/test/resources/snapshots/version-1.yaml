# The pipeline as it is deployed. Written by flow:snapshot after a release; keep it in version control.
version: 1
streams:
  late:
    schema: unknown
  total:
    schema: derived
    columns:
      - {name: who, type: optional<utf8>}
      - {name: shares, type: 'optional<dict<optional<utf8>,optional<double>>>'}
  visit:
    schema: declared
    columns:
      - {name: user, type: optional<string>}
      - {name: ms, type: unknown}
computations:
  archiver:
    class: NMine::TArchiver
    role: native
    inputs: [late, total]
  counter:
    class: NYT::NFlow::NCompanion::TTransformCompanionComputation
    role: companion
    inputs: [visit]
    outputs: [late, total]
    dependencies:
      flush: [visit]
      late: [visit]
      total: [flush, sweep]
    key:
      - {name: hash, type: uint64, expression: farm_hash(user)}
      - {name: user, type: optional<string>}
    timers: [flush]
    visitors: [sweep]
    sinks:
      archive:
        kind: static_table
        inputs: [total]
      latest:
        kind: sorted_table
        inputs: [total]
        column_filter: []
      mine:
        kind: unknown
        inputs: [late]
      out:
        kind: queue
        inputs: [total]
        table: {path: //home/totals}
        column_filter: [who]
    states:
      - name: blob
        kind: internal
        codec: custom
        codec_class: demo.BlobCodec
        class: demo.Blob
      - name: /names
        kind: joined
        table: {cluster: east, path: //home/names}
        key:
          - {name: user, type: optional<string>}
        codec: externalReadOnly
      - name: /seen
        kind: managed
        codec: unknown
      - name: tally
        kind: internal
        codec: yson
        class: demo.Tally
        fields:
          - {name: visit_count, type: int32, field: visits}
          - {name: place, type: 'optional<struct<city:optional<utf8>>>'}
          - {name: city, in: [place], type: optional<utf8>, constants: [OSLO, RIGA]}
  reader:
    class: NYT::NFlow::TSwiftPassthroughOrderedSourceComputation
    role: passthrough
    outputs: [visit]
    sources:
      queue:
        class: NYT::NFlow::TQueueSource
        tables:
          - {cluster: east, path: //home/visits}
with_classes: true
