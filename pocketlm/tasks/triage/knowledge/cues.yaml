# What a wording already says, so that nothing added to it repeats or contradicts it.
# Regular expressions, searched for in the lower-case wording.
cues:
  third_person: '\b(?:he|him|his|himself|someone is)\b'
  time: '\b(?:\d*(?:sec|second|min|minute|hour|hr|day|night|week|wk|month|mo|year|yr)s?|ago|since|yesterday|today|tonight|overnight|morning|evening|afternoon|weekend|fortnight|ages|just|now|chronic|woke|sudden\w*|x ?\d\w*|\d+[hdw]|\d+/(?:7|12|24|52))\b'
  sudden: '(?<!not )(?<!no )(?<!nothing )\b(?:sudden|abrupt|out of (?:nowhere|the blue))'
  lasting: '\b(?:for|over) (?:\w+ ){0,3}(?:weeks|wks|months?|years?|ages)\b|\bchronic\b|\blong.?standing\b|\bx ?\d+ ?(?:w|mo|y)'
  pain: 'pain|ache|aching|sore|hurt|\bcp\b|\bha\b'
  pain_score: '\d ?/ ?10\b|out of (?:ten|10)|painless|no pain|pain.free'
  out_cold: 'unrespons|unconscious|not respond|wake|waking|\brous|unrous|coma|arrest|\bcpr\b|\bgcs\b|seizing|status ep|obtunded|found down'
  drowsy: 'drows|letharg|confus|floppy|sleepy|altered|\bams\b|\baloc\b|somnol|stupor|ictal|deliri|mental (?:status|change)'
  # It gives vitals of its own, or there are none to take.
  reading: '\b(?:bp|sbp|hr|rr|pulse|rate|pressure|sats?|spo2|o2|oxygen|oximeter|temp|temperature|fever|thermometer|t|tmax)\b\D{0,22}(?<!gcs )\d\d|\bt\d\d|\b\d{2,3}/\d\d\d?\b(?<!/10)(?<!/12)(?<!/24)(?<!/40)(?<!/52)|\d ?(?:bpm|°|degrees|beats)|\b(?:vss|vitals|obs)\b|arrest|\bcpr\b|no pulse|pulseless|(?:not|isn.t|stopped) breathing|apn[oe]+[ai]'
  all_clear: '\b(?:otherwise|fine|well|normal\w*|usual|happy|happily|playing|playful|alert|stable|comfortable|asymptomatic|nothing else|no other|no symptoms|only|ok|okay|breath\w*|no|not|nil|denies|afebrile|nad)\b'
  # It speaks of a measure without a number.
  temperature_c: 'fever|\bfebrile|pyrexi|\btemp|burning up|hypotherm'
  heart_rate: 'tachyc|\btachy\b|brady|pulse|racing|\bsvt\b|\brvr\b|heart rate'
  respiratory_rate: 'tachyp|breathing (?:\w+ )?(?:fast|slow)|(?:fast|rapid|slow) breath|resp depress'
  systolic_bp: 'tensi[ov]|\bbp\b|\bhtn\b|blood pressure|shock'
  spo2: 'hypox|\bsats?\b|desat|oxygen|cyano'
  # It names a sign outright.
  hypotension: 'hypotensi|low (?:bp|blood pressure)|(?:septic|in|genic|agic|emic|actic) shock'
  low_oxygen: 'hypox|desat|low (?:sats|oxygen|o2|spo2)'
  tachycardia: 'tachycardic|\btachy\b'
  bradycardia: 'bradycardi|\bbrady\b'
  tachypnea: 'tachypn'
  # It says that a measure is normal.
  normal_temperature_c: 'afebrile|apyrexi|(?:no|without|denies|nil)(?: a| \w+ or)? (?:fever|temp)|normal temp'
  normal_heart_rate: 'not tachy|no tachy|(?:pulse|hr) (?:is )?(?:normal|fine|ok)'
  normal_respiratory_rate: 'breathing (?:is )?(?:normal|fine|ok|easi|easy|comfortabl|steadily)|no (?:resp distress|sob|tachyp)'
  normal_systolic_bp: 'normotens|(?:no|not) hypoten|(?:bp|pressure) (?:is )?(?:normal|fine|ok|stable)|dynamically stable'
  normal_spo2: '(?:no|not) hypox|(?:sats|oxygen|spo2) (?:is |are |at )?(?:normal|fine|ok|good|baseline|maintained)|normal (?:sats|oxygen)'
