# Records pasted as keys and values. Layouts are held out by tenths, and use Python's format syntax; a `pair` may become
# a key symptom, so it holds no comma. For `words`, see lay.yaml.
layouts:
  - {pair: "{key}: {value}", between: " | "}
  - {pair: "{key}: {value}", between: "\n"}
  - {pair: "{key}: {value}", between: ", "}
  - {pair: "{key}={value}", between: "; "}
  - {pair: "{key}: {value}", between: ". ", whole: "{pairs}."}
  - {pair: '"{key}": "{value}"', between: ", ", whole: "{{{pairs}}}"}
  - {pair: "{key} {value}", between: " | "}
  - {pair: "{key}: {value}", between: "\n- ", whole: "- {pairs}"}
  - {pair: "{key}={value}", between: " | "}
  - {pair: "{key}: {value}", between: "; "}
  - {pair: "{key}:{value}", between: "\n"}
  - {pair: "{key}={value}", between: ", "}
  - {pair: '"{key}":"{value}"', between: ",", whole: "{{{pairs}}}"}
  - {pair: "{key} - {value}", between: "\n"}
  - {pair: "{key}:{value}", between: " | "}
  - {pair: "{key}={value}", between: "\n"}

words:
  key_age: [Age, Age, age, Patient age]
  key_sex: [Sex, sex, Gender]
  key_complaint: [Complaint, Complaint, Chief complaint, CC, Symptoms, Presenting complaint, Reason for visit]
  key_history: [History, Background, Notes]
  key_note: [Note, Comment]
  key_pain: [Pain, Pain score]
  key_temperature_c: [Temp, Temp, Temperature, T]
  key_heart_rate: [HR, HR, Pulse, Heart rate]
  key_respiratory_rate: [RR, RR, Resp, Respiratory rate]
  key_systolic_bp: [BP, BP, Blood pressure]
  key_spo2: [SpO2, SpO2, O2 sat, Sats, Oxygen]
  value_pain: ["{pain}", "{pain}/10"]
  value_temperature_c: ["{temperature_c}", "{temperature_c}{C|°C| C}", "{temperature_f}{|F|°F}"]
  value_heart_rate: ["{heart_rate}", "{heart_rate}", "{heart_rate} bpm"]
  value_respiratory_rate: ["{respiratory_rate}", "{respiratory_rate}", "{respiratory_rate}/min"]
  value_systolic_bp: ["{systolic_bp}/{diastolic_bp}", "{systolic_bp}/{diastolic_bp}{| mmHg}"]
  value_spo2: ["{spo2}%", "{spo2}%", "{spo2}"]
