# Who the patient is to the writer, and how ages and lengths of time are spelled. Templates: see lay.yaml.
female_pronouns: {he: she, him: her, his: her, himself: herself}
number_words: [one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve]

# A name that begins with "my" or "our" must be able to take an age after that word.
relatives:
  - ages: [0, 0.12]
    shows_age: true
    male: [my newborn, our newborn son]
    female: [my newborn, our newborn daughter]
  - ages: [0, 1.5]
    male: [my son, our son, my grandson, my nephew]
    female: [my daughter, our daughter, my granddaughter, my niece]
  - ages: [0.25, 1.5]
    shows_age: true
    male: [my baby, our baby boy, the baby, my infant son]
    female: [my baby, our baby girl, the baby, my infant daughter]
  - ages: [0, 13]
    shows_age: true
    male: ["my {age_old:unit}", "our {age_old:unit}", "my {age_old:unit} boy"]
    female: ["my {age_old:unit}", "our {age_old:unit}", "my {age_old:unit} girl"]
  - ages: [1.5, 4]
    shows_age: true
    male: [my toddler, our toddler, my little one]
    female: [my toddler, our toddler, my little one]
  - ages: [2, 11]
    shows_age: true
    male: [my little boy, my child, my kid, a child in my class, the boy I babysit]
    female: [my little girl, my child, my kid, a child in my class, the girl I babysit]
  - ages: [1.5, 30]
    male: [my son, my son, our son, my stepson, my grandson, my nephew, my brother, our youngest, my eldest]
    female: [my daughter, my daughter, our daughter, my stepdaughter, my granddaughter, my niece, my sister, my eldest]
  - ages: [13, 18]
    shows_age: true
    male: [my teenager, my teenage son, our teen, a schoolboy on my team]
    female: [my teenager, my teenage daughter, our teen, a schoolgirl on my team]
  - ages: [18, 45]
    male: [my boyfriend, my roommate, my flatmate, my mate, my buddy, my fiance, my housemate, my cousin, my friend]
    female: [my girlfriend, my roommate, my flatmate, my best friend, my fiancee, my housemate, my cousin, my friend]
  - ages: [23, 121]
    male: [my husband, my husband, my partner, my hubby, my brother, my other half, my brother-in-law]
    female: [my wife, my wife, my partner, my missus, my sister, my other half, my sister-in-law]
  - ages: [20, 66]
    male: [my colleague, my coworker, my boss, our neighbour, my neighbor, our lodger, a friend of mine, Tom, Imran]
    female: [my colleague, my coworker, my boss, our neighbour, my neighbor, our lodger, a friend of mine, Ana, Priya]
  - ages: [45, 121]
    male: [my dad, my dad, my father, my father, dad, my uncle, my father-in-law, my stepdad, our neighbour]
    female: [my mum, my mom, my mother, my mother, mum, mom, my aunt, my mother-in-law, my auntie, our neighbour]
  - ages: [62, 121]
    male: [grandad, my grandad, grandpa, my grandpa, my grandfather, gramps, one of our residents]
    female: [nan, my nan, grandma, my grandma, my grandmother, granny, my gran, one of our residents]
  - ages: [72, 121]
    shows_age: true
    male: [my elderly father, our elderly neighbour, an old man I look after, my elderly uncle]
    female: [my elderly mother, our elderly neighbour, an old lady I look after, my elderly aunt]
  - ages: [20, 121]
    strangers: true
    male: [a man at the bus stop, a guy at the gym, a customer, a passenger, someone here, a bloke in our street]
    female: [a woman at the bus stop, a lady in the shop, a customer, a passenger, someone here, one of our guests]

words:
  relative_with_age:
    - "{relative} ({age:unit})"
    - "{relative}, {age:unit},"
    - "{relative}, who is {age:unit},"
    - "{relative}, aged {age:unit},"
  age_years: ["{n}", "{n}", "{n}", "{n} years", "{n} yrs"]
  age_months: ["{n} months", "{n} months", "{n} mo", "{n} mths"]
  age_weeks: ["{n} week{s}", "{n} week{s}", "{n} wk{s}"]
  age_old_years: ["{n} year old", "{n}-year-old", "{n}-year-old", "{n_word} year old", "{n}yo", "{n} y/o", "{n} yr old"]
  age_old_months: ["{n} month old", "{n}-month-old", "{n_word} month old", "{n} mth old"]
  age_old_weeks: ["{n} week old", "{n}-week-old", "{n_word} week old", "{n} wk old"]
  age_formal_years: ["{n}-year-old", "{n}-year-old", "{n} year old"]
  age_formal_months: ["{n}-month-old", "{n} month old"]
  age_formal_weeks: ["{n}-week-old", "{n} week old"]
  age_short_years: ["{n}", "{n}", "{n} ", "{n}yo ", "{n} y/o ", "{n}y ", "{n} yo "]
  age_short_months: ["{n}mo ", "{n} mo ", "{n} m/o ", "{n}/12 "]
  age_short_weeks: ["{n}wk ", "{n} wk old ", "{n}/52 old "]
  person_male: [man, man, male, gentleman]
  person_female: [woman, woman, female, lady]
  person_young_male: [boy, boy, male]
  person_young_female: [girl, girl, female]
  sex_male: [M, M, male, Male]
  sex_female: [F, F, female, Female]
  letter_male: [M]
  letter_female: [F]
  span_minutes: ["{5|10|15|20|30|40} minutes", "{10|20|45} mins", half an hour, a few minutes, ten minutes]
  span_hours: ["{2|3|4|5|6|8} hours", "{two|three|four} hours", a couple of hours, a few hours, about an hour]
  span_days: ["{2|3|4} days", "{two|three} days", a couple of days, a few days]
  span_weeks: ["{2|3|4|6} weeks", "{two|three} weeks", a few weeks, a couple of months, a month]
  since_hours: [this morning, lunchtime, breakfast, last night, "{6|7|9} am", earlier today]
  since_days: [yesterday, "{Monday|Tuesday|Wednesday|Thursday|Friday|Saturday|Sunday}", the weekend]
  since_weeks: [last month, the start of term, the holidays, "{January|March|May|August|October}"]
  short_span_minutes: ["{10|15|20|30|45}{min| min| mins}"]
  short_span_hours: ["{1|2|3|4|6|8}{h|hr| hr}"]
  short_span_days: ["{2|3|4}{d|d| days|/7}"]
  short_span_weeks: ["{2|3|4|6}{wk| wks| weeks}", "{2|3}{mo| months}"]
