title: Parcel scanner
story: A scanner checks $total parcels for damage.
items: parcels
positive: damaged
negative: intact
flagged: held
cleared: shipped
model: scanner
counts: {tp: 146, fp: 31, fn: 53, tn: 1270}
