- name: stroke
  level: EMERGENCY
  system: brain
  ages: [40, 96]
  onset: minutes
  vitals: [hypertension]
  lay:
    - his [face has dropped] on one side and his [speech is slurred]
    - I [can't lift my arm] and my right [leg is dragging]
    - he is suddenly [talking gibberish] and doesn't understand me
    - my [left side went numb] all at once and I dropped my cup
    - he has a [crooked smile] and his [hand hangs limp]
    - I know what I want to say but the [words won't come out]
    - he sounds [drunk without drinking] and keeps [leaning to one side]
    - it's probably how I slept but [half my body] is [weak] and my mouth feels odd
    - I think he's having a [stroke], he's [paralysed] down the right
    - I suddenly [lost half my vision] in both eyes and my [hand is clumsy]
    - he woke up [unable to speak] with [dribble from one corner] of his mouth
    - all of a sudden I'm [seeing double], [slurring] and [can't stand upright]
    - one side of his [mouth is sagging] and he [can't raise his arm]
    - my [face feels frozen] on the left and my [arm is heavy]
    - his [words are jumbled] and it started out of the blue
    - I suddenly have [no strength] in my [right hand and leg]
    - he [can't move one side] of his body
    - my [tongue feels thick] and my [speech is garbled] since lunch
    - he [ignores his left side] and his [eyes are stuck] looking right
    - my tea [spills from my lip] and my [grip has gone]
    - he abruptly [can't name things] and calls everything the wrong word
    - I got out of bed and my [left leg wouldn't work], nor my arm
    - his [face is twisted] and he's [mumbling]
    - I suddenly [can't read] and my [texts come out scrambled]
    - he [slid off his chair] and [one arm is floppy]
    - my [balance vanished] in an instant and I [veer to the right]
    - he [failed the FAST test], one arm drifts down
    - my [arm feels alien] and my [cheek is numb]
    - he went [mute] mid-conversation and his [face is uneven]
    - I'm suddenly [blind to one side] and bumping into door frames
    - he suddenly [can't swallow] and his [face is wonky]
    - I don't want a fuss but my [whole right side] is [useless]
    - he may have a [clot in the brain], he's [droopy] and [incoherent]
    - his [tongue points sideways] and he suddenly [can't button his shirt]
    - he was buttering toast when the knife fell out of his hand, now his [mouth is lopsided] and he's [talking gibberish]
    - I expect I slept funny, but my [left arm is useless] and my tea keeps [dribbling out one side] of my mouth
    - he [sounds drunk] on the phone though he never touches a drop, and says his [right side won't work]
    - all of a sudden his [mouth is deviated] while doing puja and he is [not able to lift] one hand and leg
    - help, I was watering the yard and [half my body died], I'm typing with one thumb and my [words won't come out]
    - he seems comfortable enough, it's only that since lunch he [can't name things] and his [smile is crooked]
    - since twenty minutes I [see only half] of the television and one side of my [face is hanging] in the mirror
    - he got up from the card table [veering to the left] with one [arm dangling], and we [can't understand him]
    - his [face droopin] [cant tlk]
    - strok?? [arm wont lift] [mouth wonky]
    - he [slurring]... [one side dead]
    - '[cnt move rite side] sudenly'
    - he [words all jumbled] [leg dragging] just now
    - his [mouth is drooping] and he [can't grip] with his left hand
    - my [arm and leg] have [gone weak] on one side and I sound garbled
  brief:
    - he's having a [stroke]
    - my [face is drooping]
    - '[sudden slurred speech]'
    - I suddenly [can't move my arm]
    - his [face dropped] on one side
    - '[face droop], [weak arm]'
    - I think it's a [stroke]
    - he suddenly [can't speak]
  clinical:
    - '[CVA]'
    - '[code stroke]'
    - '[L sided weakness]'
    - '[slurred speech], [facial droop]'
    - '[aphasia]'
    - '[R hemiparesis], [dysarthria], LKW 40 min ago'
    - '[FAST positive], [arm drift], gaze deviation, hx AF'
    - acute [ataxia], [diplopia] and [unilateral numbness]
    - '[acute stroke]'
    - '[hemiplegia]'
    - '[cerebral infarction]'
    - '[right side motor weakness]'
    - '[dysarthria], sudden'
    - '[expressive dysphasia]'
    - '[cerebrovascular accident]'
    - '[intracerebral hemorrhage]'
    - '[LVO], transfer for thrombectomy'
    - '[NIHSS 14], within tPA window'
    - '[homonymous hemianopia], [neglect], abrupt onset'
    - '[wake-up stroke], [facial asymmetry]'
    - '[MCA occlusion] on CTA'
    - '[posterior circulation stroke], [dysmetria]'
    - '[BEFAST positive], [unequal grips]'
    - '[new focal deficit], for thrombolysis'
    - '[hemiplegia], sudden onset'
    - new [motor weakness] R arm, [dysphasia], in thrombolysis window
  extras: [headache, dizziness, drooling, unsteadiness, fright]

- name: mini-stroke
  level: EMERGENCY
  system: brain
  ages: [48, 94]
  onset: minutes
  vitals: [hypertension]
  lay:
    - his [face drooped] for ten minutes just now but he says he's fine
    - my [arm went dead] and my [speech slurred], then it all came back
    - he [couldn't get words out] at breakfast and it has happened twice since
    - a [curtain came down] over one eye and lifted a few minutes later
    - he had a funny turn where his [right side went weak], it seems to have passed
    - I feel silly coming in, my [hand stopped working] and my [lip sagged] briefly
    - he may have just had a [mini-stroke], he was [talking nonsense] for a while
    - my [left leg and arm] keep [going numb] together and then recovering
    - he dropped his fork and [slurred] for a quarter of an hour, normal now
    - I [couldn't read or speak] for a short spell and I have atrial fibrillation
    - his [smile went lopsided] in the car and straightened by the time we parked
    - I've had a [TIA] before and the same [one-sided weakness] just came and went
    - my [right arm went weak] for five minutes this morning, fine now
    - his [speech was garbled] on the phone an hour ago, then cleared
    - I went [blind in one eye] for a few minutes today
    - he [couldn't move his leg] or hand earlier and it wore off
    - earlier [half of my face] went numb and droopy, then recovered
    - he had a [warning stroke] over lunch and wants to ignore it
    - my [words came out jumbled] in a meeting and then returned
    - his [mouth pulled sideways] and he [drooled], it's gone now
    - I [lost my grip] and [couldn't talk] for about twenty minutes
    - he [saw double] and [staggered] this afternoon, back to normal since
    - a [black shade] slid over my left eye twice today
    - he was [paralysed down one side] until the ambulance arrived
    - I had [stroke symptoms] an hour ago that have disappeared
    - he has a narrowed neck artery and his [arm keeps going limp]
    - my [tongue went thick] and my [foot dragged], only temporarily
    - he [couldn't understand speech] for a bit and now laughs it off
    - I stopped my Eliquis and today my [left side failed] for a moment
    - his [face looked uneven] and he [mumbled] for a few minutes tonight
    - '[half my sight vanished] while driving and came back'
    - he has had [three short attacks] of [right hand weakness] since yesterday
    - I [couldn't write my name] or say it just now, then it lifted
    - he had a [small stroke] this morning, we think, though he's improved
    - I feel silly mentioning it, but at lunch just now my [words came out scrambled] and the [fork fell] from my hand, all normal again
    - he was pouring tea when his [mouth slid sideways] and he [talked gibberish] for five minutes, now he wants to go and mow the lawn
    - a [black curtain] came down over my left eye half an hour ago while I was reading, then lifted, and my [hand went clumsy] too
    - twenty minutes back his [right side became weak] and he was [unable to speak], now it has recovered and he is refusing hospital
    - oh god it's happened twice this morning, my [left arm and leg] just [stop working] for a few minutes and then come back
    - he [sounded drunk] on the phone a moment ago without touching a drop, and [couldn't lift one arm], it seems to be wearing off
    - in the market just now [half my face] was [numb and hanging] and I cannot say my name, after ten minutes it pass
    - I had a funny turn in the shower just now, [one leg dragged] and my [smile was lopsided] in the mirror, no bother since
    - '[face dropt] 10 mins ago ok now??'
    - '[lost speech]... came back... scared'
    - his [arm went ded] then fine jus now
    - '[half body numb] 5 min b4 now gone'
    - he [slured] n [droped cup] passed off
    - he briefly [lost his speech] and the [use of one arm] an hour ago
    - my [face and hand drooped] on the left for a little while just now
  brief:
    - he just had a [mini stroke]
    - my [speech slurred] minutes ago
    - '[mini stroke] just now'
    - I just [lost my speech] briefly
    - his [face drooped] minutes ago
    - '[one side weak] just now, passed'
    - my [face just drooped], then recovered
    - he just [couldn't speak] for minutes
  clinical:
    - '[TIA]'
    - '[transient aphasia]'
    - '[amaurosis fugax]'
    - '[crescendo TIAs]'
    - '[resolved facial droop]'
    - 20 min [R arm weakness] and [slurring], now resolved
    - '[stuttering neuro deficit], AF, not anticoagulated'
    - episode of [word finding difficulty] and [hemisensory loss] today
    - '[transient ischemic attack]'
    - '[mini stroke]'
    - '[resolved dysarthria]'
    - '[transient monocular blindness]'
    - r/o [TIA]
    - '[stroke sx], resolved'
    - '[transient unilateral weakness]'
    - '[ABCD2 score 6], event this morning'
    - '[fleeting dysphasia], known carotid stenosis'
    - '[capsular warning syndrome]'
    - '[vertebrobasilar TIA], [diplopia] cleared'
    - '[FAST positive] at scene, now negative'
    - '[recurrent focal deficits] today, NIHSS 0'
    - '[temporary hemianopia], 30 min, recovered'
    - '[brief facial asymmetry], [hand clumsiness], subsided'
    - '[transient hemiparesis]'
    - r/o [TIA], [dysarthria] 1 hr ago, back to baseline
  extras: [mild headache, tiredness, worry, lightheadedness, shakiness]

- name: sudden confusion
  level: EMERGENCY
  system: brain
  ages: [25, 98]
  onset: hours
  vitals: [tachycardia]
  responsiveness: voice
  lay:
    - he is suddenly [confused] and [lost] in his own street
    - he's [not making sense] and was perfectly sharp yesterday
    - I've become [muddled] all at once and [can't work out] what day or place this is
    - he [doesn't recognise us] and is [picking at the air]
    - he is very [drowsy] and drifts off halfway through answering
    - his dementia is usually mild but today he's [delirious] and [hard to rouse]
    - I [keep losing time] and people say I'm [talking rubbish], this has never happened
    - he is [acting strangely], put his shoes in the oven and [can't say his name]
    - he's [out of it], just [staring and mumbling]
    - I'm suddenly [disoriented] in my own house and [can't stay awake]
    - he has liver disease and has become [sleepy] and [mixed up]
    - he is pleasant enough but abruptly [away with the fairies] and thinks it's 1970
    - he suddenly [doesn't know where] he is or who I am
    - he woke up [bewildered] and is [saying bizarre things]
    - my [thinking is scrambled] since this morning and I [can't remember my address]
    - he is [rambling] and [incoherent], totally unlike him
    - he keeps [asking the same question] and [can't remember today] at all
    - he's normally on the ball but tonight he's [seeing people] and [agitated]
    - I [don't know how] I got here and [nothing looks familiar]
    - he has gone [doolally] overnight and is [undressing in the street]
    - he is [glassy-eyed] and [can't follow] simple instructions
    - he was found [wandering] in pyjamas, and his mind was fine yesterday
    - I suddenly [can't work my phone] or [recall my own birthday]
    - he is [unusually sleepy] and [gives wrong answers] when woken
    - he's [not with it] today and is [calling for dead people]
    - he turned [combative] and [disorientated] within a few hours
    - he is [babbling] and trying to drink from the remote
    - my [mind went blank] an hour ago and I [can't recognise anyone]
    - he has a water infection and is now [completely befuddled]
    - he is [loopy] and [barely staying awake], no alcohol
    - the care home says he's [much less alert] and [newly confused]
    - he's [spaced out] and [slow to respond], which came on this afternoon
    - since my new pills I'm [hallucinating] and [don't know the year]
    - his [personality changed suddenly] and he's [talking to the wall]
    - he was doing the accounts at breakfast and now he [doesn't know me] and is trying to phone someone on the TV remote
    - he seems comfy enough, just [muddled] since his nap, putting his shoes in the oven and [asking where he lives], which is new
    - he is [talking irrelevant] since one hour and [not recognising] family members, till afternoon he was completely normal and managing the shop
    - I was driving home and suddenly I [don't know this place] or what day it is, my [thoughts are scrambled], never had this
    - he's gone [totally loopy] since dinner, [picking at the air] and yelling about people in the closet, and he hasn't had a drop
    - he's probably just overtired, but since this morning he [thinks it's another decade] and [can't work the kettle], normally he's sharp as anything
    - from one moment to other he [speaks only nonsense] and [cannot find the bathroom] in own flat, please what I do
    - I'm sure it's nothing, but I've been [all mixed up] since lunch and [couldn't name my neighbour], who is helping me type this
    - he sudenly [dosnt know me]
    - he [talking nonsense] fine hour ago
    - he [confuzed] [seein things] not himself
    - he... [no idea where]... came on so fast
    - he [makin no sence] all of a suden
    - he woke up [bewildered] and [rambling], which is not like him at all
    - I've turned really [confused] since lunch and [can't follow] what anyone says
  brief:
    - he is [suddenly confused]
    - I'm [suddenly very confused]
    - '[sudden confusion]'
    - he's suddenly [not making sense]
    - I suddenly [don't know where I am]
    - '[delirious] and [talking nonsense]'
    - he suddenly [doesn't recognise anyone]
    - '[suddenly disoriented] and [rambling]'
  clinical:
    - '[AMS]'
    - '[altered mental status]'
    - '[acute confusion]'
    - '[delirium]'
    - '[mental change], [lethargy]'
    - new [disorientation], A&Ox1, baseline x4 per family
    - '[drowsy], [GCS 12], from nursing home, cause unknown'
    - '[encephalopathic], [somnolent], not following commands'
    - '[confusion], new onset'
    - '[altered mentality]'
    - '[ALOC]'
    - '[acute confusional state]'
    - '[altered sensorium]'
    - '[drowsy mentality]'
    - '[acute amnesia]'
    - '[CAM positive], [fluctuating attention]'
    - '[hypoactive delirium], usually independent'
    - '[4AT 8], abrupt change from baseline'
    - '[incoherent], [oriented to self only], new'
    - '[metabolic encephalopathy], [asterixis]'
    - '[sudden behavioural change], ?encephalitis'
    - '[clouded consciousness], [inappropriate responses]'
    - '[decreased mentation], rousable to voice'
    - '[altered mentation]'
    - sudden [confusion] and [agitation], normally independent and oriented
  extras: [restlessness, poor appetite, unsteadiness, incontinence, glazed eyes]

- name: collapsed and unresponsive
  level: EMERGENCY
  system: brain
  ages: [0.5, 98]
  onset: minutes
  vitals: [slow_breathing, hypotension, low_oxygen]
  responsiveness: unresponsive
  lay:
    - he [won't wake up] however hard I shake him
    - I found him [unconscious] on the bathroom floor
    - he [collapsed] and is [not responding] to anything
    - he is breathing but [out cold] and making a snoring sound
    - he went [floppy] and his [eyes rolled back] and he hasn't come round
    - we thought he was napping but we [can't rouse him]
    - he [passed out] ten minutes ago and is [still out]
    - he [doesn't react] when I pinch him or shout his name
    - someone is [lying motionless] on the sidewalk and [won't answer]
    - he seems to be in a [coma], his arms just drop when lifted
    - he is [slumped over] and only [groans], eyes shut
    - he looks peaceful but he [hasn't stirred] and [nothing wakes him]
    - he is [unresponsive] on the kitchen floor
    - he [keeled over] and [hasn't come to]
    - he has [lost consciousness] and I [can't bring him round]
    - he [won't open his eyes] even when I yell
    - he [dropped like a stone] and [isn't moving]
    - he's [limp] as a rag doll and [won't wake]
    - I splashed water on his face and there's [no response]
    - he [blacked out] and [hasn't regained consciousness]
    - he is [sprawled on the stairs], [lifeless] but breathing
    - he's [out like a light] and [slapping doesn't wake him]
    - he [fainted] ages ago and is [still not awake]
    - his [eyes are open] but he's [totally unreactive]
    - he [crumpled] in the shop and [can't be woken]
    - I found him [face down] in the yard, [not answering]
    - he [went down] at church and [isn't conscious]
    - he's [sagging at the wheel] and [doesn't hear us] banging
    - rubbing his breastbone hard gets [no reaction]
    - he is [drifting in and out] and now [stays under]
    - the carer [couldn't get him awake] and he's [gurgling]
    - he's in the recovery position and [still senseless]
    - his [head is lolling] and he's a [dead weight]
    - he [flaked out] at dinner and [won't respond] to his name
    - he just [keeled over] in the cereal aisle and he's [not responding] to anyone, there's a crowd round him, please send someone
    - I don't like to bother you, but he slumped in his armchair after lunch and I [can't rouse him], even with a pinch
    - he [fell down suddenly] near the gate and is [not opening his eyes], we sprinkled water on his face but nothing is happening
    - he's [out cold] on the kitchen tiles making an awful [gurgling noise] and I've been screaming his name for five minutes
    - he's probably just very tired, only he [dropped on the lawn] a while ago and [hasn't stirred] when I slap his cheeks
    - I came in with the shopping and he's [lying in the hallway], [grey and not moving], I can't tell if he's breathing
    - he went down like a sack of potatoes at the game and [hasn't come round], his arm just [flops] when I lift it
    - his eyes rolled back at the table and now he is [without conscience] on the floor, he gives [no answer] to shouting or shaking
    - he [wont wake up] omg
    - he [unconshus] on floor
    - found him... [not moving]... [not answering]
    - he [colapsed] shakin him nothin
    - he [out cold] still pls come
    - he is [unresponsive] on the carpet and completely [limp]
    - he fell in a heap and I [can't wake him]
  brief:
    - he [won't wake up]
    - he is [unconscious]
    - '[totally unresponsive]'
    - he [collapsed], [not responding]
    - he's [out cold]
    - '[passed out], [not waking]'
    - he [can't be woken]
    - found [unconscious] on the floor
  clinical:
    - '[unresponsive]'
    - '[found unconscious]'
    - '[unconscious]'
    - '[GCS 3]'
    - '[comatose]'
    - '[obtunded], [responds to pain only], snoring respirations'
    - '[collapse], [decreased LOC], unknown downtime, NPA in situ'
    - '[stupor], pupils unequal, not protecting airway'
    - '[coma]'
    - '[semicoma]'
    - '[unarousable]'
    - '[nonresponsive]'
    - '[loss of consciousness], ongoing'
    - '[collapsed], [not waking]'
    - '[no response] to sternal rub'
    - '[AVPU U], pulse present'
    - '[GCS 6], [decerebrate posturing]'
    - '[flaccid], [no gag reflex]'
    - '[E1V1M3], OPA tolerated'
    - '[stuporous mentality], cause unclear'
    - '[persistent LOC], no effect from naloxone'
    - '[no eye opening] to noxious stimuli'
    - '[unrousable]'
    - BIBA [unresponsive] at home, [GCS 6], glucose normal
  extras: [pale skin, noisy breathing, incontinence, drooling, cold hands]

- name: ongoing or repeated seizure
  level: EMERGENCY
  system: brain
  ages: [0.5, 85]
  onset: minutes
  vitals: [tachycardia, low_oxygen]
  responsiveness: unresponsive
  lay:
    - he is [having a seizure] right now and it [won't stop]
    - he has been [fitting] for more than five minutes
    - his whole [body is jerking] and he's [foaming at the mouth]
    - he's had [three fits] in a row [without waking] in between
    - we gave the rescue medicine and he is [still convulsing]
    - he went [rigid], his [eyes rolled up] and now he's [thrashing]
    - he is [shaking violently] on the ground and [turning blue]
    - his [seizures keep coming] one after another
    - his [jaw is clenched], his [limbs are twitching] and he can't hear me
    - he has epilepsy but this [attack is much longer] than any before
    - he's hot and has been [convulsing] for a quarter of an hour
    - he stopped for a moment and has [started seizing again]
    - he is [having a fit] and [isn't coming out] of it
    - his [arms and legs] have been [flailing] for ten minutes, unconscious
    - he's [seizing] on the floor as we speak
    - he has had [back to back seizures] all morning
    - he's [stiff as a board], [frothing] and not responding
    - his [back is arching] and he's [juddering] with his eyes fixed
    - the nasal spray hasn't stopped his [epileptic attack]
    - he's on his [fourth convulsion] this hour
    - he is [biting his tongue] and [bucking] and it keeps going
    - I've timed this [seizure] at [eight minutes] and counting
    - he comes out of [one fit] and [goes into another]
    - he's in a [grand mal] and his [face is purple]
    - his [face keeps twitching] and he's been [unresponsive] for twenty minutes
    - he's [spasming all over], [drooling] and has wet himself
    - we used the buccal midazolam twice and he's [still fitting]
    - he is [flopping around] on the pavement, [unaware of us]
    - his [eyes are flickering] and his [body won't stop jolting]
    - he's [taking a turn] with [nonstop jerks] and can't be woken
    - the magnet for his stimulator isn't ending this [long seizure]
    - he's [convulsing in bed] and making [choking noises]
    - he has been [blank and lip smacking] for half an hour, [unreachable]
    - his [fits are clustering] and he's [not recovering] between them
    - he dropped in the cereal aisle and his arms and legs are [still jerking], it's been nearly ten minutes by my phone
    - he's had [three fits] back to back and [hasn't come round] in between, there's froth all over the pillow
    - he does get these, so I'm not panicking, but the rescue medicine went in a while ago and he's [still convulsing]
    - his [eyes are rolled up], teeth are locked and body is [shaking continuously], we sprinkled water but it is not stopping
    - oh no he's [seizing again], he'd barely stopped from the last one and his [lips are going purple]
    - he is on the carpet [stiff and twitching] and he [not hear us], already quarter of hour like this
    - just wondering how long to leave it, he's been [jerking rhythmically] down one side and [unresponsive] since the programme started twenty minutes ago
    - he went rigid on the sofa and has been [thrashing] ever since, he's wet himself and I [can't wake him]
    - he [still fittin] 10 mins
    - '[seezure wont stop] pls'
    - his [3rd fit] [not waking] between
    - he [jerking]... [blue]... rescue med no use
    - he [siezing agen] n agen
    - he is in the middle of a [fit] and it's been [going ten minutes]
    - his arms and legs [keep jerking] and he is [not responding]
  brief:
    - he's [having a seizure]
    - his [seizure won't stop]
    - '[fitting right now]'
    - he is [convulsing]
    - he [keeps having fits]
    - '[back to back seizures]'
    - he's [still fitting]
    - '[nonstop seizure]'
  clinical:
    - '[status epilepticus]'
    - '[actively seizing]'
    - '[seizure]'
    - '[convulsions], ongoing'
    - '[cluster seizures]'
    - '[GTC] over 10 min, midazolam x2, still seizing'
    - '[recurrent sz] without return to baseline'
    - '[prolonged febrile convulsion], [cyanosed], PR diazepam given'
    - '[active seizure]'
    - '[prolonged seizure]'
    - '[multiple seizures]'
    - '[refractory status]'
    - '[continuous convulsion]'
    - '[NCSE]'
    - '[serial fits]'
    - '[ongoing tonic-clonic activity], lorazepam given'
    - '[benzo resistant sz], loading levetiracetam'
    - '[nonconvulsive status], [unresponsive]'
    - '[seizing] in waiting room, [trismus]'
    - '[sz x4] in an hour, [obtunded]'
    - '[persistent clonic jerking], [eye deviation]'
    - '[GTCS] 20 min, Diastat failed'
    - '[focal status], [impaired awareness]'
    - '[fitting] on arrival'
    - continuous [tonic clonic activity], no response to lorazepam
  extras: [bitten tongue, incontinence, drooling, noisy breathing, sweating]

- name: first seizure
  level: EMERGENCY
  system: brain
  ages: [6, 88]
  onset: minutes
  vitals: [tachycardia]
  responsiveness: voice
  lay:
    - he just had a [seizure] for the first time and is still [groggy]
    - I woke on the floor with a [bitten tongue] and they say I was [convulsing], never before
    - he has no epilepsy but he [stiffened and shook] and now he's [dazed]
    - I've just had my [first ever fit] and I'm still [muddled]
    - he cried out, fell and [jerked all over], and [doesn't know me] yet
    - I have cancer and just had a [seizure] out of nowhere
    - he had a [fit] half an hour ago and [isn't coming round] properly
    - my arm started [jerking by itself], then I [blacked out] and wet myself
    - he stopped drinking two days ago and just had a [convulsion]
    - people tell me I had a [grand mal] and one [side is still weak]
    - he [shook in his sleep], bled from the mouth and is [hard to wake]
    - I had a bad [headache] and then a [seizure], which I've never had
    - he has [never had a fit] before and just [convulsed] at dinner
    - I apparently had a [seizure] at work and I'm not epileptic
    - he [dropped and started shaking], first time ever, and is [confused]
    - coworkers saw me [go rigid] and [foam], this is completely new
    - he had what looked like an [epileptic fit], no history, [still sleepy]
    - I came round with paramedics saying I'd [seized], I've never done that
    - his [eyes rolled back] and his [limbs jerked], now he's [talking nonsense]
    - I quit Xanax suddenly and just had a [convulsion]
    - he [frothed] and [twitched] on the bus and is now [snoring deeply]
    - I took tramadol and had my [first seizure], my [head is foggy]
    - he [thrashed about] unconscious for two minutes, which has never happened
    - I [smelled burning], then [woke on the ground] with a [chewed tongue]
    - he [collapsed jerking] at the strobe lights and [can't remember anything]
    - he had a stroke last year and just had his [first convulsion]
    - I'm told I [turned blue] and [shook all over], no epilepsy here
    - he [locked up] and [spasmed] while gaming and is [fighting us off]
    - I have a brain tumour and just [fitted] for the first time
    - he's always been healthy but just [had a seizure] in the shower
    - my [face began twitching], it [spread to my leg] and I [passed out]
    - he [lost his urine] during a [shaking attack] and is [disoriented]
    - I had an [unexplained fit] minutes ago and [can't think clearly]
    - he [groaned and went stiff], then [juddered], and is [not himself yet]
    - he dropped in the cereal aisle, [went rigid] and [jerked all over], he has never done this and he isn't making any sense
    - I'm sure it's just tiredness, but a colleague watched me [black out] and [thrash about] ten minutes ago, a first for me, and I'm still muddled
    - he got [fits] suddenly while taking dinner, [eyes rolled up] and froth came from the mouth, no such history before, still not responding properly
    - oh god he's on the carpet [shaking violently] and [foaming], he doesn't have epilepsy or anything, what do I do
    - I just came round on the bus floor with [wet trousers] and a [chewed tongue], the driver saw my [limbs jerking], this is totally new
    - he had a bit of a funny turn watching telly, [stiff then twitching] for three minutes, new for him, and now he's [snoring and unrousable]
    - first time in his life he fall down and [all body is shaking] with teeth closed, now he [not know my name]
    - no rush I suppose, but I've just had my first ever [convulsion] in the garden and can't work out what day it is
    - he [havin a fit] never b4
    - he [shaking all over] [eyes rolled] first time
    - '[seizur]?? he [foamin] no epilepsy'
    - he went [stiff]... [convulsing]... never happened
    - he [1st ever sezure] [not makin sense]
    - he had his [first seizure] in the shop and remains [sleepy and confused]
    - I'm not epileptic but I just [had a fit] and can't think clearly
  brief:
    - he just had his [first seizure]
    - I just had my [first fit]
    - '[first ever seizure]'
    - I just [convulsed], [never before]
    - he just [fitted], [first time]
    - '[first fit], [still groggy]'
    - he [had a seizure], [no epilepsy]
    - I just had a [seizure], [first ever]
  clinical:
    - '[new onset seizure]'
    - '[first fit]'
    - '[postictal]'
    - s/p [seizure], [confused]
    - '[sz], no prior hx'
    - witnessed [tonic clonic] 3 min, remains [drowsy], no epilepsy
    - '[focal seizure] then [Todd''s paresis], known brain mets'
    - '[convulsive episode], [tongue biting], prolonged post-ictal phase'
    - '[first time seizure]'
    - '[unprovoked seizure], first episode'
    - '[seizure-like activity], new'
    - '[alcohol withdrawal seizure]'
    - '[de novo convulsion]'
    - '[post-ictal confusion]'
    - '[1st sz]'
    - '[new GTCS]'
    - '[afebrile seizure], no known epilepsy'
    - '[lateral tongue laceration], [incontinent], [amnesic]'
    - '[index seizure], slow to recover'
    - '[acute symptomatic seizure], ?hyponatraemia'
    - '[witnessed fit], [GCS 13], nil PMH'
    - '[Jacksonian march] then [generalised], first event'
    - '[new seizure] on anticoagulants'
    - '[first nocturnal convulsion], [combative] after'
    - '[first seizure], [drowsy]'
    - '[unprovoked seizure] just PTA, [disoriented], incontinent'
  extras: [sore muscles, headache, wet clothes, nausea, exhaustion]

- name: dangerous headache
  level: EMERGENCY
  system: brain
  ages: [18, 85]
  onset: minutes
  pain: [8, 10]
  vitals: [hypertension]
  lay:
    - the [worst headache] of my life hit me in a single second
    - he said it was like a [hammer blow] to the head and then he [vomited]
    - something [burst in my head] while lifting and my [neck is stiff]
    - he has a [sudden blinding headache] and is getting [drowsy]
    - an [explosive headache] came on during sex and won't let go
    - he is [screaming] and holding his head and [one pupil is huge]
    - I get migraines but this [instant agonizing headache] is nothing like them
    - he has a brain aneurysm and a [sudden severe headache]
    - it felt like being [kicked in the skull] out of nowhere and I'm [seeing double]
    - he has a shunt and a [terrible headache] with [vomiting] and [sleepiness]
    - I take warfarin and have an abrupt [excruciating head pain]
    - he got a [thunderclap] pain at the back of his head and [briefly collapsed]
    - a [terrible headache] came on [all at once] and I've never felt such pain
    - he [grabbed his head], [cried out] and dropped to his knees
    - it's like a [baseball bat] hit the [back of my skull]
    - he has a [severe headache] and has started [acting confused]
    - I felt a [pop in my brain] on the toilet, then [unbearable pain]
    - his [headache is ferocious] and [one eyelid has dropped]
    - my [head pain] went from [nothing to ten] in under a minute
    - he woke with a [violent headache] and is [projectile vomiting]
    - a [lightning bolt] went through my head and I [can't bend my neck]
    - he took cocaine and got an [instant splitting headache]
    - aneurysms run in my family and my [head just exploded] with pain
    - he has a [crushing headache] and his [arm is going weak]
    - since the chiropractor I have [tearing neck pain] and a [savage headache]
    - he calmly says it's the [worst head pain ever], it began abruptly
    - my [headache is horrendous] and I'm [losing my sight]
    - he's on blood thinners with a [massive headache] and [keeps nodding off]
    - I [fainted] when this [sudden headache] struck
    - his scan shows [bleeding on the brain] and his [head is pounding]
    - I have a [fierce headache], [fever] and a [rigid neck]
    - he says it's like an [axe in his head], it started in a flash
    - I sneezed and got a [sledgehammer headache] that has me [throwing up]
    - he has a brain tumour, a [rapidly worsening headache] and [uneven pupils]
    - I was lifting at the gym when my [head exploded] with pain out of nowhere, and now I [can't bend my neck]
    - he dropped his fork, grabbed the back of his skull [screaming in pain], and now he's [drowsy] and throwing up
    - I don't usually bother with headaches, but this one arrived [like a thunderclap] while I pegged out washing and I'm [seeing double]
    - while taking bath he got sudden [bursting headache], never like this before, and now he is [talking irrelevantly]
    - feels like somebody [swung a bat] at my skull but nobody's here, zero to [blinding pain] in seconds and I can't quit puking
    - he reckons he'll sleep it off, but he has a [savage headache] with a [rigid neck] and fever and can't stand the lamp on
    - in one moment came the [most strong headache] of all my life, like something broke inside, and one [eyelid is falling]
    - sorry to be a nuisance, I'm on warfarin and an [almighty headache] came on instantly at breakfast, and I keep veering into the furniture
    - '[worst hedache ever] like a bang'
    - '[head exploded]... [vomiting]... sudden'
    - he [screaming head pain] now [drowsy]
    - '[thunderclap hed] [neck stif] help'
    - '[head bursting] in seconds [seeing double]'
    - my [head exploded with pain] all at once, I've never felt anything like it
    - he was fine one moment and had his [worst ever headache] the next
  brief:
    - '[worst headache] of my life'
    - he has a [sudden severe headache]
    - '[thunderclap headache]'
    - I have a [sudden agonising headache]
    - he has his [worst headache ever]
    - '[severe headache], [stiff neck], fever'
    - my [head suddenly exploded] with pain
    - he has a [bad headache], [confused]
  clinical:
    - '[thunderclap headache]'
    - r/o [SAH]
    - '[worst HA of life]'
    - '[sudden severe headache]'
    - '[headache], [AMS]'
    - abrupt [occipital HA] 10/10, [neck stiffness], emesis
    - VP shunt, [headache], [vomiting], increasingly [lethargic]
    - '[severe HA] peak in seconds, [photophobia], on Eliquis'
    - '[subarachnoid hemorrhage]'
    - '[ruptured aneurysm]'
    - '[sentinel headache]'
    - '[WHOL]'
    - '[headache], [neuro deficit]'
    - '[cerebral venous sinus thrombosis]'
    - '[pituitary apoplexy]'
    - '[hyperacute headache]'
    - '[explosive coital HA], [nuchal rigidity]'
    - '[severe HA], [papilloedema], [drowsy]'
    - '[headache], [third nerve palsy]'
    - ?[vertebral dissection], [abrupt head pain]
    - '[raised ICP], [cephalgia], [projectile emesis]'
    - '[intracranial bleed] on outside CT'
    - '[exertional HA] maximal at onset, [syncope]'
    - '[acute hydrocephalus], [severe headache]'
    - '[explosive headache], [vomiting]'
    - '[sudden onset HA] on exertion, maximal instantly, FHx aneurysm'
  extras: [vomiting, light sensitivity, neck ache, sweating, blurred vision]

- name: spreading paralysis
  level: EMERGENCY
  system: brain
  ages: [12, 85]
  onset: hours
  vitals: [tachypnea]
  lay:
    - the [weakness is climbing] from my feet to my hips and now my hands
    - he suddenly [can't move his legs] or feel them
    - I'm [numb from the waist] down and [can't stand] or pee
    - he has myasthenia and now [can't swallow] or [hold his head up]
    - after a stomach bug my [legs gave out] and my [breaths feel shallow]
    - he has cancer in his spine and [both legs are failing]
    - I woke up [paralyzed] in both legs with no injury
    - his [eyelids droop], his [voice is fading] and his [arms are going limp]
    - the tingling has spread to my ribs and I [can no longer walk]
    - he walked this morning and now [all four limbs] are [too weak] to lift
    - my [muscles are shutting down] one after another and I [choke on water]
    - he has [lost the use] of his legs and is [wetting himself]
    - my [legs stopped working] and now my [arms are weakening] too
    - he is getting [weaker by the hour] and [can't lift his limbs]
    - the [numbness is creeping up] my body and I [can't stand]
    - he has [Guillain-Barre] and it's [reaching his chest]
    - I [can't move anything] below my belly button
    - he ate home-canned food and has [double vision] and [spreading weakness]
    - since the flu my [feet went dead], then my knees, now my [hands]
    - his [neck flops forward] and he's [too weak to cough]
    - my [myasthenia] is so bad I [can't chew] or [breathe deeply]
    - he had a tick on him and is [becoming paralysed] from the feet up
    - I woke up and [can't move my limbs], it's been an hour
    - he was wobbly yesterday and today [can't even sit up]
    - both sides of my [face have gone slack] and my [legs are giving out]
    - his [legs are dead weight] and the [paralysis is rising]
    - drinks [come out my nose] and my whole [body is going floppy]
    - he [can't grip] or [stand] and it's moving upward fast
    - I have [no feeling] from the chest down and [no power] in my legs
    - his [lower half] has [gone limp] over a few hours
    - my [diaphragm feels weak] and I [can't raise my arms]
    - he's cheerful but [neither leg will move] since this morning
    - I'm [losing movement] in one limb after another
    - he may have [botulism], he [can't open his eyes] or [swallow]
    - I had a tummy bug a fortnight ago, yesterday my [feet went floppy], today I [can't stand] or do up my buttons
    - he walked into the house last night but this morning his [legs are like string] and now his [arms are going] too
    - not wanting to overreact, but the [deadness has crept up] to my ribs since breakfast and my [cough has no strength]
    - he is [losing power] in both legs, it is [moving upwards] hour by hour and now water is making him choke
    - I'm freaking out, first my toes quit, then my knees, now I [can barely hold] the phone or [take a full breath]
    - he ate some home-canned beans and now his [eyelids droop], he [can't swallow] and the [weakness is spreading] down his arms
    - my [legs stopped to obey] in the morning and now also the [hands are without force], it goes always more high
    - he says there's no pain at all, he simply [can't move] below the waist and is starting to [lose his grip]
    - my [paralysis is spreading] upward and it's getting [hard to cough]
    - he is rapidly [losing strength] in both arms and legs and [can't get up]
  brief:
    - I [can't move my legs]
    - he is [suddenly paralysed]
    - '[paralysis spreading]'
    - I'm [numb from the waist down]
    - he [can't feel his legs]
    - '[weakness climbing] up both legs'
    - his [legs stopped working]
    - my [legs are going paralysed]
  clinical:
    - '[ascending paralysis]'
    - suspected [Guillain-Barre]
    - '[myasthenic crisis]'
    - '[acute paraplegia]'
    - '[acute myelopathy], [paralysis]'
    - rapidly [progressive BLE weakness], [areflexia], weak cough
    - MG with [bulbar weakness], pooling secretions, falling FVC
    - new [paraparesis], [sensory level] T8, urinary retention
    - '[GBS], progressing'
    - '[acute flaccid paralysis]'
    - '[transverse myelitis]'
    - '[botulism]'
    - '[tick paralysis]'
    - '[sudden tetraplegia]'
    - '[bilateral leg paralysis]'
    - '[AIDP], [declining vital capacity]'
    - '[descending weakness], [ptosis], [dysphagia]'
    - '[neuromuscular respiratory failure], NIF -18'
    - '[spinal cord infarct], [flaccid legs]'
    - '[hypokalemic periodic paralysis], power 1/5'
    - '[symmetrical ascending weakness], [absent reflexes]'
    - '[Miller Fisher], [bulbar palsy]'
    - '[neck flexor weakness], [rapid motor decline]'
    - '[acute quadriparesis]'
    - '[ascending weakness] post viral, now [unable to walk], ?GBS'
  extras: [tingling feet, backache, exhaustion, fright, aching muscles]

- name: severe migraine
  level: URGENT
  system: brain
  ages: [12, 62]
  onset: hours
  pain: [6, 9]
  lay:
    - it's one of my [migraines] but the tablets won't stay down for [vomiting]
    - he is lying in the dark with a [bad migraine] that his triptan hasn't touched
    - my usual [one-sided throbbing] built up slowly and has lasted three days
    - he had his normal zigzags and now a [pounding head] and [nausea]
    - I need the drip I get when my [migraine won't break]
    - he has a [sick headache] like always, only he [can't keep water down]
    - the [light hurts my eyes] and my [temple is pulsing], same as my other bad attacks
    - his [cluster headaches] are back and he's pacing with pain behind one eye
    - I've tried everything at home and this [migraine] is still an eight
    - he gets these monthly but today's [banging headache] has him [retching]
    - my period brought on a [splitting migraine] and I [keep throwing up]
    - he's alert and moving normally but his [migraine is severe] and painkillers failed
    - I have a [really bad migraine] and nothing I take is helping
    - he has been [puking all day] with one of his [migraines]
    - my [migraine] is on [day four] and I can't function
    - he's taken two Imitrex and his [usual migraine] is [still raging]
    - every [sound and smell] makes my [migraine] worse and I'm [heaving]
    - he is [in tears] with a [migraine] like his previous bad ones
    - I need the [migraine cocktail] again, Excedrin did nothing
    - his [migraine] has him [bedridden] with an ice pack and a bucket
    - my familiar [hammering behind one eye] has built to [unbearable]
    - he's getting [dehydrated] from [being sick] with his [migraine]
    - I have chronic migraine and this [flare is brutal], no new symptoms
    - his [cluster attack] has his [eye streaming] and he needs oxygen as usual
    - I had my typical [flashing lights], then a [crippling headache] as always
    - he wears sunglasses indoors for his [awful migraine] and [can't eat]
    - my [migraine keeps rebounding] after each Maxalt and I'm exhausted
    - he usually needs an injection when his [migraine gets this intense]
    - '[half my head] is [thumping] like every migraine and I''m [too nauseous] for pills'
    - his [migraine] has [knocked him flat], he's speaking and moving normally
    - I've got a [monster migraine] and my anti-sickness tablets came back up
    - he [can't bear light] or noise with his regular [migraine], meds failed
    - the storm triggered a [stubborn migraine] and I [haven't slept] for pain
    - his [rescue nasal spray failed] and the [migraine is worsening] gradually
    - I've had my usual [one-sided pounding] for three days straight, two doses of sumatriptan did zilch and I [keep heaving] into a bucket
    - he got his normal zigzags at school and now has a towel over his eyes with a [hammering head], [throwing up] every pill we give
    - my regular [half-head pain] built up slowly since yesterday and is not reducing with any tablet, [vomiting four times] and cannot tolerate light
    - it's the same [throbbing] behind my eye that I get every month, only this one [won't break] and I can't even keep tea down
    - his [sick headache] is the familiar sort but it's day two and he [can't leave bed], he's talking sense with no fever or stiff neck
    - I had to be driven home from work with one of my [bad heads], [every sound hurts] and I usually need the injection once it gets this far
    - I have [migraine] many years, today the medicine come back out with [vomit] three times and the pain stay very strong
    - he has tried ice, a blacked-out room and his nasal spray, but the [pulsing temple pain] he always gets has him [retching] and in tears
    - my typical [migraine] has dragged on and I'm [being sick] with it
    - he has a [throbbing headache] like his past migraines and nothing is relieving it
  brief:
    - I have a [severe migraine]
    - his [migraine won't stop]
    - '[migraine], [keep vomiting]'
    - my [migraine tablets aren't working]
    - he has a [terrible migraine]
    - '[migraine] for [three days]'
    - my [migraine] is [really bad]
    - he [keeps vomiting] with his [migraine]
  clinical:
    - '[migraine], [vomiting]'
    - '[intractable migraine]'
    - '[status migrainosus]'
    - '[cluster headache]'
    - '[HA], [N/V], hx migraines'
    - typical [migraine] failed sumatriptan, [photophobia], neuro intact
    - gradual [unilateral throbbing HA] 8/10, similar to prior
    - '[migraine with aura], usual pattern, needs IV antiemetic'
    - '[severe migraine]'
    - '[acute migraine attack]'
    - '[refractory migraine]'
    - '[migraine exacerbation]'
    - '[migraine], [dehydration]'
    - '[prolonged migraine]'
    - '[hemicrania], severe, recurrent'
    - '[migrainous headache], [emesis]'
    - '[migraine x72h], abortives ineffective'
    - known migraineur, [phonophobia], [retching], 9/10
    - '[cluster HA bout], [lacrimation], typical'
    - '[migraine flare], for ketorolac and metoclopramide'
    - '[disabling menstrual migraine], unable to tolerate PO'
    - '[triptan resistant HA], no red flags'
    - '[chronic migraine breakthrough], [severe nausea]'
    - '[pulsatile hemicranial pain] 8/10, usual character'
    - '[severe migraine], known'
    - recurrent [migraine], [emesis] x4, no deficits, afebrile
  extras: [nausea, noise sensitivity, light sensitivity, tiredness, pale face]

- name: new persistent headache
  level: URGENT
  system: brain
  ages: [14, 85]
  onset: days
  pain: [4, 7]
  lay:
    - I never get headaches but this [headache keeps building] day after day
    - he has a [constant headache] that painkillers don't shift, he's alert and walking fine
    - my [head hurts more] each morning and I feel [queasy] with it
    - he's had a [steadily worsening headache] and has missed work, no weakness or fever
    - since my epidural I get a [bad headache] whenever I sit up
    - he has a new [ache in his temple] and his [scalp is tender], sight is normal
    - this [pressure in my skull] crept up gradually and now wakes me at night
    - he complains of a [strong headache] that's different from his usual and came on slowly
    - I get [electric shocks] through my cheek so bad that I can't eat
    - his [head has been pounding] nonstop and he feels [sick], speech is clear
    - I have a [nasty headache] that's worse when I bend and it just won't go
    - his doctor wants a scan today for a [headache that won't settle]
    - I've had a [headache for a week] and it isn't letting up
    - his [head hurts] all the time now and Tylenol makes no difference
    - I have a [daily headache] that's new for me and [getting stronger]
    - he has a [nonstop ache] at the back of his head, thinking clearly
    - my [head throbs] whenever I [cough or strain], building over two weeks
    - he [wakes at dawn] with [head pain], which he never used to
    - I hear [whooshing] with this [unrelenting headache], eyesight is normal
    - he's been living on ibuprofen for a [headache that won't quit]
    - since my spinal tap my [head pounds] unless I lie flat
    - his [headaches are more frequent] and [more severe] each week
    - I have a [deep boring pain] behind my forehead, five days running
    - he has a [lingering headache] and has gone [off his food], no fever
    - my [head feels squeezed] day and night and I can't concentrate at work
    - he gets [stabbing face pain] so bad he can't shave or brush his teeth
    - I started a new pill and have had a [bad headache ever since]
    - his [one-sided headache] came on slowly and [never goes away]
    - my [headache] is [worse lying down] and I've [vomited once], fully alert
    - he isn't a headachy person but this [pain in his head] persists
    - I've been back to the doctor twice and my [head still hurts badly]
    - he has [shooting pains] up his scalp that [stop him sleeping]
    - the [top of my head] has [ached continuously] for ten days
    - he had cancer years ago and has a [new nagging headache], otherwise normal
    - my [head has been pounding] for five days straight, it crept on gradually and ibuprofen does nothing, I'm not a headachy person
    - he's had a [band of pain] round his skull all week, a little worse each morning, though he's chatting and moving normally
    - I am having [continuous headache] since four days, first time in my life, balm and tablets are not helping, vision is clear
    - this [dull throb] behind my forehead started slowly last weekend and now [wakes me at night], no weakness or stiff neck
    - he's skipped work three days with a [sore head] that [won't let up], totally unlike him, but he knows what's what
    - my [head hurts nonstop] from Monday and each day little more, specially when I bend or cough, before I never had such
    - I've been through a whole bottle of Tylenol this week and this [new headache] just [keeps getting worse], I can still walk and talk fine
    - his [temple has been aching] steadily for several days and it's [tender to comb] his hair, eyesight is fine so far
    - my [headache has got worse] bit by bit despite tablets, no numbness or confusion
    - he has an [unrelenting headache] that began gradually and is new for him
  brief:
    - my [headache keeps getting worse]
    - he has a [constant new headache]
    - '[worsening headache] for days'
    - I have a [headache], [painkillers don't work]
    - his [bad headache] [won't go away]
    - '[new headache], [worse every morning]'
    - I've had a [nonstop headache] all week
    - his [headaches are worsening] daily
  clinical:
    - '[headache]'
    - '[persistent HA]'
    - '[worsening headache], [nausea]'
    - '[post LP headache]'
    - '[trigeminal neuralgia] flare'
    - gradual onset [HA] 6/10, no relief OTC, nonfocal
    - new [temporal headache], [scalp tenderness], vision intact
    - '[progressive cephalgia], worse mornings, GCS 15, no meningism'
    - '[new headache], gradual'
    - '[cephalalgia]'
    - '[unremitting headache]'
    - '[NDPH]'
    - '[post dural puncture headache]'
    - '[occipital neuralgia], severe'
    - '[head pain], ongoing'
    - '[orthostatic headache]'
    - '[HA x10 days], analgesia ineffective'
    - '[new daily persistent headache], neuro intact'
    - ?[IIH], [pulsatile tinnitus], acuity normal
    - '[change in headache pattern], for CT'
    - '[subacute frontal HA], [nocturnal waking]'
    - '[Valsalva headache], insidious, no deficit'
    - '[constant holocranial HA] 7/10, afebrile'
    - '[tic douloureux], uncontrolled on carbamazepine'
    - '[new daily headache]'
    - '[constant frontal HA], failed analgesia, no neuro deficit'
  extras: [nausea, poor sleep, tiredness, low appetite, irritability]

- name: vertigo
  level: URGENT
  system: brain
  ages: [25, 85]
  onset: hours
  lay:
    - the [room is spinning] and I [keep vomiting], my speech and arms are fine
    - he gets violent [vertigo] every time he turns his head
    - everything [whirls round] when I roll over and I daren't get out of bed
    - he feels like he's [on a boat] and is [sick as a dog], face looks normal
    - my [Meniere's] has struck with [spinning] and a roaring ear
    - he had a cold and now the [walls are moving] and he's [nauseous]
    - I'm so [giddy] I have to hold the furniture, no headache or numbness
    - his [inner ear] trouble is back and the pills aren't stopping the [spins]
    - it's like I just got off a [merry-go-round] and I [can't stop retching]
    - he has to lie still with his eyes shut or the [ceiling turns]
    - my [labyrinthitis] is so bad that I [can't keep food down]
    - he is [dizzy] with a [whirling feeling], but talks clearly and grips equally
    - '[everything is spinning] and I feel [very sick], no weakness anywhere'
    - he says the [floor is tilting] and he's [throwing up], talking normally
    - the [bed seems to rotate] whenever I lie back and I [vomit]
    - his [ear crystals] are loose again and he [can't get up] without heaving
    - my [head is going round] and round and I can't work or drive
    - he has [severe spinning] with [ringing in one ear]
    - I feel [seasick on dry land] and can't keep my pills down
    - his [eyes flick sideways] and the [room swirls], like his past ear attacks
    - looking up sets off [violent twirling] and [nausea]
    - he has an [inner ear infection] and needs help walking for the [dizziness]
    - it's like being [inside a washing machine] each time I move my head
    - he's [clinging to the mattress] because the [world is revolving]
    - my [vertigo] has lasted all day and Antivert isn't working
    - he gets [spinning attacks] lasting hours with a [blocked ear]
    - I feel like I'm [on a carousel] and keep [dry heaving]
    - his [surroundings keep sliding] past and he's [green with nausea], no slurring
    - I tried the Epley manoeuvre and the [spinning got worse]
    - he is [reeling] and [puking] after an ear bug, limbs are strong
    - I [crawled to the toilet] with the [room whirling], my smile is even
    - he has a [tumbling sensation] on bending that makes him [sick]
    - my [balance organ] is inflamed and [things won't stay still]
    - he has the [bed spins] stone sober and Stemetil hasn't helped
    - I rolled over in bed and the [ceiling started whirling], I've [been sick] four times since, but my face and speech are normal
    - he's lying dead still with a bowl because [everything goes round] when he moves, his grip is strong and he's talking clearly
    - since morning I have [severe giddiness] like the house is rotating, with [vomiting] on turning my head, no weakness or headache
    - after last week's cold it's like I'm [stuck on a carousel], I [heave] if I look sideways and Dramamine hasn't helped
    - his inner ear thing is back with a vengeance, [hours of spinning] and [retching], no slurring and no double vision
    - I tipped my head back at the hairdresser's and the [salon spun] wildly, it keeps happening and I'm [too queasy] to drive home
    - he says the [floor is pitching] like a ferry whenever he sits up and he's [lost his breakfast], his arms and smile are fine
    - all the [walls are turning] when I move the head and I [vomit the tablets], if I stay quiet it calms, I speak normal
    - I have awful [vertigo] and [nausea] whenever I move, no weakness
    - he says the [world keeps spinning] and he has [thrown up] twice
  brief:
    - the [room keeps spinning]
    - he has [bad vertigo]
    - '[vertigo] and [vomiting]'
    - I have [severe vertigo]
    - his [vertigo won't stop]
    - I'm [spinning] and [throwing up]
    - my [head won't stop spinning]
    - he's [vomiting] from [vertigo]
  clinical:
    - '[vertigo]'
    - '[vertigo], [N/V]'
    - '[labyrinthitis]'
    - '[vestibular neuritis]'
    - '[Meniere''s attack]'
    - '[room spinning] with head movement, [emesis], FAST negative'
    - '[BPPV] flare, not tolerating PO, no focal signs'
    - '[rotatory dizziness], horizontal nystagmus, meclizine ineffective'
    - '[acute vertigo]'
    - '[peripheral vertigo]'
    - '[spinning sensation]'
    - '[positional vertigo], [vomiting]'
    - '[vestibular neuronitis]'
    - '[dizziness], [whirling type]'
    - '[vertiginous episode]'
    - '[vestibular migraine], acute'
    - '[Dix-Hallpike positive], [marked nausea]'
    - '[acute vestibular syndrome], HINTS peripheral'
    - '[vertigo], [tinnitus], [aural fullness]'
    - '[benign paroxysmal positional vertigo], severe'
    - '[unidirectional nystagmus], [retching], no ataxia'
    - '[rotational giddiness], prochlorperazine failed'
    - '[endolymphatic hydrops flare], needs antiemetic'
    - '[disabling vertigo], cerebellar exam normal'
    - '[peripheral vertigo], [vomiting]'
    - '[spinning sensation] and [nausea], speech clear, power equal'
  extras: [nausea, ringing ear, sweating, blocked ear, pallor]

- name: persistent dizziness and weakness
  level: URGENT
  system: brain
  ages: [40, 95]
  onset: days
  lay:
    - I've been [dizzy] all day and feel [wobbly], though I haven't fainted
    - he is [weak all over] and needs help out of his chair, mind is clear
    - I'm [lightheaded] every time I stand since they changed my tablets
    - he has [gone off his legs] gradually and is [eating very little]
    - I feel [woozy] and [drained] and it isn't passing with rest
    - he is [unsteady] and has nearly toppled twice, no droop or slurring
    - my [head is swimming] constantly and I can't manage the shopping
    - he has [lost his strength] and stays in bed, but knows exactly what's going on
    - my [legs are like jelly] and I'm [faint] on walking, no chest pain
    - he keeps having [dizzy spells] and has to sit down quickly
    - I'm getting [feebler] each day and can hardly climb into the bath
    - he has MS and his [walking has slowly worsened] over the week
    - I feel [weak and dizzy] and it has gone on for days
    - he has [no energy] and [can't leave his bed] unaided, fully alert
    - I'm [off balance] all the time, it crept on over a week
    - he is [tottering] and [holding the walls], gradually worse, speech fine
    - I [feel faint] whenever I'm upright but haven't passed out
    - he's [too weak to shower] and is [hardly drinking]
    - my [head feels floaty] nonstop and I'm [shaky on my feet]
    - he has been [going downhill] all week and now [needs a walker]
    - I'm [weak as a kitten] and can't stand long enough to cook
    - his [knees keep sagging] and he's [worn out], equal on both sides
    - since doubling my water pills I'm [giddy] and [washed out]
    - he is [much frailer] this week and [can't manage the stairs]
    - I'm [swimmy-headed] from morning to night and scared of falling
    - he [sways when he stands] and has [no stamina], not confused
    - my [whole body feels heavy] and I [can barely get dressed]
    - he's been [lightheaded for days] and looks [peaky]
    - I have [constant wooziness] and lying down doesn't cure it
    - he [couldn't rise] from the toilet for [general weakness], no injury
    - my [vision greys] on every stand and I have to [sit back down]
    - he is [doddery] and [exhausted] since his stomach bug, mind sharp
    - I'm [sapped of strength] and [staggery], worse each day
    - his Parkinson's has slipped this week and he's [barely mobile]
    - I've been [lightheaded] since I got up yesterday and am holding the furniture to reach the kitchen, my speech and face are normal
    - he's been [woozy] and [drained] for two days since his water pills were changed, he's making sense but daren't try the stairs
    - I am having [giddiness] and [weakness] since morning, took lemon water and rest but still not able to do the cooking
    - my [head swims] whenever I'm upright and my [legs feel like lead], lunch and a lie down made no difference
    - he had to give up on the shopping because he felt so [swimmy], and he's still [shaky] six hours on, no chest pain or blackout
    - I called in sick because the [room keeps spinning] and I'm [wiped out], it's been going all day though both arms work fine
    - his [head is turning] since two days and he has [no force], he talks normal but needs my arm for the toilet
    - I came over [all giddy] hanging out the washing this morning and it hasn't lifted, I feel [feeble] but haven't keeled over
    - I feel [dizzy] and [generally weak] and it has been getting worse
    - he is [shaky on his feet] and [light-headed] most of the day, fully alert
  brief:
    - I've been [dizzy all day]
    - he is [weak] and [dizzy]
    - '[constant dizziness]'
    - my [dizziness won't go away]
    - he's been [very weak] for days
    - '[lightheaded] and [wobbly] all day'
    - I [keep feeling faint]
    - he's been [dizzy since yesterday]
  clinical:
    - '[dizziness]'
    - '[general weakness]'
    - '[lightheaded]'
    - '[unsteady gait], gradual'
    - '[MS flare]'
    - '[generalized weakness], [poor PO intake], A&Ox3, nonfocal'
    - '[postural dizziness] on new diuretic, no syncope'
    - '[off legs], [reduced mobility], oriented, no lateralising signs'
    - '[asthenia]'
    - '[weak and dizzy]'
    - '[disequilibrium]'
    - '[malaise], [weakness]'
    - '[giddiness], persistent'
    - '[orthostatic intolerance]'
    - '[gen weakness]'
    - '[adult failure to thrive], alert'
    - '[non-vertiginous dizziness] x3 days, ECG normal'
    - '[acopia], [subacute debility], oriented'
    - '[symptomatic postural drop], no LOC'
    - '[gait instability], [fatigue], FAST negative'
    - '[global weakness], now needs two to transfer'
    - '[ongoing lightheadedness], ?volume depletion'
    - '[deconditioning], [near falls], mentation baseline'
    - '[dizzy], [weak]'
    - ongoing [giddiness] and [fatigue], denies CP, no LOC
  extras: [tiredness, nausea, dry mouth, low appetite, heavy head]

- name: brief seizure with full recovery
  level: URGENT
  system: brain
  ages: [8, 70]
  onset: hours
  lay:
    - I have epilepsy and had one of my [usual seizures], I'm back to normal now
    - he had a [short fit] after missing his tablets and is wide awake again
    - my first [breakthrough seizure] in a year lasted a minute and I've recovered
    - he is epileptic and had a [typical attack] earlier, now chatting and unhurt
    - I've had [more absences] than usual this week but feel clear between them
    - he had his ordinary [two minute seizure], slept it off and knows where he is
    - I ran out of Keppra and had a [small seizure] last night, alert today
    - his [little jerks] are [more frequent] since the dose changed, fully aware throughout
    - I keep getting my [seizure auras] and think my drug level is low
    - he has a seizure disorder and had [one brief convulsion], completely himself now
    - after a late night I had a [fit] like my others and just feel [achy]
    - he had one of his known [staring spells] at work and came straight out of it
    - he has epilepsy and had a [seizure this morning], he's fine now
    - I forgot my Lamictal and had a [quick fit], feeling normal again
    - his [regular seizure] stopped by itself and he's eating lunch
    - I'm a known epileptic and [seized briefly] on the bus, no injuries
    - he had a [petit mal] like his others and carried on talking
    - my [seizures are more frequent] this month, though I recover fully each time
    - he had his usual [grand mal] for ninety seconds and answers everything correctly
    - flashing lights set off my [epilepsy] earlier and I'm only [tired] now
    - he had a [partial seizure] as he sometimes does, aware the whole time
    - I had one of my [night-time fits] and woke with [sore muscles], clear-headed
    - he threw up his Epilim and had [one short convulsion], now bright
    - the pharmacy switched my brand and I had a [mild seizure], fully recovered
    - he had a familiar [lip smacking episode] and snapped back within a minute
    - I drank last night and had my [typical fit], wide awake since
    - school called about his [usual seizure], no rescue medicine needed, back in class
    - my [epilepsy acted up] once today and I know exactly where I am
    - he had one of his [drop attacks] onto the sofa, unhurt and alert
    - I'm tapering my seizure pills and had a [brief episode], all clear now
    - he had an [epileptic turn] hours ago and has come round completely
    - stress brought on one of my [focal seizures], over in thirty seconds
    - he's on Tegretol and had an [isolated fit], walking and joking now
    - my [morning jerks] are back and I had a [short seizure], recovered quickly
    - I've had epilepsy for years and had a [one minute fit] on the sofa after a late night, no injuries and my head's clear now
    - he had one of his [typical shaking spells] at breakfast, over in forty seconds, and he's now dressed and talking completely normally
    - I am a known case of fits and got [one small episode] today after skipping my Levipil, now fully conscious and doing my work
    - his epilepsy had been quiet since spring but he [seized briefly] in bed this morning, he has come right round and eaten toast
    - ran out of Keppra on the weekend and had a [quick seizure] like my old ones, didn't hit anything, feel like myself again
    - he is epileptic and the arcade lights set off a [short jerking episode], it stopped by itself and he knows exactly where he is
    - I have the epilepsy from child and today came [one short attack], same like always, now I am awake good and walking
    - my neurologist changed my tablets and I had a [breakthrough fit] an hour ago, just the one, under two minutes, and I've fully bounced back
    - I'm a known epileptic, had a [single short seizure] and have come round fully
    - he had his [usual fit] this morning, it stopped by itself and he's eating lunch
  brief:
    - I had my [usual seizure], recovered
    - he had a [short epileptic fit], recovered
    - '[brief epileptic seizure], fine now'
    - my epilepsy caused a [fit], okay now
    - he had his [usual fit], awake now
    - '[breakthrough seizure], fully recovered'
    - I'm epileptic, [short seizure] earlier, recovered
    - he's epileptic, [fitted briefly], alert now
  clinical:
    - '[breakthrough seizure], recovered'
    - known epilepsy, [brief sz]
    - '[increased seizure frequency], alert'
    - '[typical seizure], at baseline'
    - '[auras], missed AEDs'
    - epileptic, [single GTC] 1 min, now GCS 15
    - '[habitual focal sz], self terminated, no injury, oriented'
    - sz disorder, [one seizure] overnight, needs phenytoin level
    - '[resolved seizure], known epileptic'
    - '[absence seizures], increased'
    - '[self-limiting fit], epilepsy'
    - '[seizure], med noncompliance, alert'
    - '[simple partial seizure], typical'
    - '[epileptic episode], recovered'
    - '[myoclonic jerks], known JME'
    - '[breakthrough sz], A&Ox4'
    - '[subtherapeutic valproate], [one fit], now well'
    - '[focal aware seizure], usual semiology'
    - known TLE, [brief event], postictal phase resolved
    - '[sleep deprived sz], established epilepsy, lucid'
    - '[stereotypical seizure] 45 sec, no benzos needed'
    - '[isolated convulsion], missed levetiracetam, neuro intact'
    - '[complex partial sz], chronic, fully reoriented'
    - '[seizure recurrence] during ASM wean, alert'
    - '[usual seizure], fully recovered'
    - known epileptic, [short fit], self resolved, A&Ox4
  extras: [tiredness, sore muscles, mild headache, sore tongue, embarrassment]

- name: simple febrile convulsion
  level: URGENT
  system: brain
  ages: [0.6, 5]
  onset: hours
  vitals: [fever]
  lay:
    - he had a [one minute fit] with his [fever] and is now awake and playing
    - he [shook briefly] when his [temperature spiked] but is back to himself
    - he has had [febrile convulsions] before and had another short one, alert now
    - he was [hot] and [twitched for seconds], then cried and had a drink
    - he had a [fever seizure] earlier and is now watching cartoons
    - his eyes rolled and he [jerked briefly] with a [high temperature], smiling again since
    - he has an ear infection and had [one quick convulsion], he's fully recovered
    - the paramedics said it was a [febrile fit] and he's bright and pink now
    - he [went stiff] for half a minute while [feverish] and now wants a snack
    - he had a [single short seizure] with his cold, no rash and acting normally
    - he scared us with a [little fit] when [burning up] but is walking about again
    - he had a [brief shaking spell] with a [fever] after his shots and knows us all
    - he had a [short seizure] with a [fever] and seems normal now
    - his [temperature shot up] and he [convulsed for a minute], now giggling
    - he [jerked for thirty seconds] while [hot], and is feeding happily again
    - he had a [fever fit] at daycare and was alert by pickup
    - he has tonsillitis and [fitted once briefly], now chatting away
    - his [arms and legs twitched] briefly with the [fever], he's cuddly and responsive now
    - he had a [temperature convulsion] this morning and has since eaten breakfast
    - he [seized] for under two minutes with flu, napped and woke up himself
    - he was [roasting] and had a [quick shaking fit], now building blocks
    - the doctor called it a [febrile seizure], it stopped by itself and he's lively
    - he has roseola and had a [tiny seizure], back to babbling and waving
    - he [stiffened and blinked] for moments with a [high temp], fully awake now
    - he had [one convulsion] before the Calpol worked and is now running about
    - his [fever] caused a [brief fit] like last winter, he bounced straight back
    - he [juddered] in my arms while [feverish], now sucking a popsicle
    - he had a [little seizure] and a [temperature] after his MMR, good eye contact now
    - he [went rigid and shook] once with a [virus fever], recovered within minutes
    - he's singing again after a [minute-long convulsion] with his [fever]
    - he had a [hot fit] in the car seat, over quickly, now asking for juice
    - his [body jolted] for a short while as the [fever climbed], colour normal since
    - he has a [feverish cough] and [fitted for seconds], moving everything normally now
    - he had just [one febrile seizure] today and is colouring in the waiting room
    - he went [stiff and jerky] on the sofa for about a minute while [burning up], now he's sat watching cartoons with a lolly
    - he's been [hot] with a cold all day and had a [short twitching spell] in his cot, he knows us and is drinking again
    - he got [fits with fever] for the first time, it stopped by itself within two minutes and now he is taking milk and smiling
    - his eyes rolled and his [limbs jerked] for thirty seconds or so, he's [feverish] but pink and chattering away now
    - he scared the life out of us with a [quick seizure] at daycare when his [fever climbed], he's since perked up and wants crackers
    - he had [high temperature] and body made [shaking one minute], only one time, now he looks at me and plays normal
    - he had a [little convulsion] in the buggy with his [hot earache bug], had a doze after and woke up his usual cheeky self
    - he was [roasting] after his nap and [juddered all over] for under a minute, now toddling about with no rash and breathing easily
    - he had a [short convulsion] with a [temperature] and is his usual self now
    - his [fever] caused a [quick seizure] that stopped alone, and he's alert and drinking
  brief:
    - he had a [fever fit], fine now
    - his [fever seizure] stopped, he's alert
    - '[short febrile convulsion], recovered'
    - he [fitted briefly] with [fever], now playing
    - '[brief fever fit], awake now'
    - he had another [febrile seizure], recovered
    - his [short fever fit] ended, acting normal
    - '[quick seizure] with [fever], normal now'
  clinical:
    - '[simple febrile seizure]'
    - '[febrile convulsion], recovered'
    - '[febrile fit], now alert'
    - '[brief febrile sz]'
    - post [febrile seizure], playful
    - '[generalised sz] under 2 min with [fever], at baseline'
    - '[single convulsion], [pyrexial], no rash, neck supple, interactive'
    - hx febrile seizures, [one episode] today, tolerating fluids
    - '[simple febrile convulsion]'
    - '[fever], [brief convulsion], alert'
    - '[pyrexial fit], recovered'
    - '[uncomplicated febrile sz]'
    - '[fever with seizure], now baseline'
    - '[first febrile fit], well'
    - '[benign febrile convulsion]'
    - '[self-terminating febrile GTC], GCS 15'
    - '[AOM], [febrile sz] 60 sec, consolable'
    - '[febrile seizure x1], nonfocal, nontoxic'
    - '[post-vaccine febrile convulsion], smiling'
    - '[viral fever], [short tonic-clonic], fully awake'
    - '[roseola], [single fit], fontanelle flat, active'
    - '[temp spike], [90 sec seizure], now feeding'
    - '[febrile convulsion], no meningism, postictal resolved'
    - '[febrile seizure], resolved'
    - '[fever] with [1 min fit], self limiting, GCS 15'
  extras: [runny nose, flushed cheeks, clinginess, cough, ear tugging]

- name: tension headache
  level: ROUTINE
  system: brain
  ages: [9, 70]
  onset: days
  pain: [1, 4]
  lay:
    - I get a [dull headache] after a day at the computer and paracetamol clears it
    - he has a [mild headache] like a tight hat when he's stressed
    - my head is about to explode, well it's a [slight ache] since I gave up coffee
    - he gets [headaches after reading] and may need glasses
    - there's a [band round my forehead] by evening that goes with sleep
    - he has a bit of a [sore head] from not drinking enough water, improving already
    - I have my usual [stress headache] and [tight shoulders]
    - he wakes with [achy temples] from grinding his teeth, fine by breakfast
    - I have a [hangover headache], nothing that a Tylenol won't fix
    - he gets an [occasional headache] but carries on with everything as normal
    - my [head aches a little] when I skip lunch and stops once I eat
    - he has a [niggly head] during exams, no sickness or sight problems
    - I have a [bit of a headache] after a long day at work
    - his [head aches slightly] after too much screen time
    - I get [mild pressure] across my forehead before deadlines
    - he has a [tension headache] that a neck rub relieves
    - my [temples feel tight] after driving and an aspirin sorts it
    - he has a [minor headache] from a poor night's sleep
    - I get a [muzzy head] in the stuffy office and fresh air clears it
    - he has an [ordinary headache] and just wants some Advil
    - my ponytail gives me a [sore scalp] and a [light headache]
    - he gets a [low-grade ache] behind his eyes when studying
    - I had [brain freeze] from ice cream and it passed in seconds
    - his [headaches come and go] with shift work, never bad enough to stop him
    - I have a [heavy head] from clenching my jaw, same as usual
    - he has a [faint headache] after a noisy party
    - my [neck tension] creeps into a [dull head] by Friday
    - he says his skull is in a vice, but it's his everyday [mild headache]
    - I get a [small headache] when fasting and water helps
    - his bike helmet leaves him with a [slightly achy head]
    - my [headache is barely there], about two out of ten
    - he has an [after-school headache] that goes with a snack
    - I've had the same [weekend headaches] for years and Nurofen works
    - he has a [gentle squeezing] on both sides of his head, eating normally
    - I get a [band of pressure] round my forehead by the end of a shift, and it melts away after a hot bath
    - he rubs his [achy temples] when he's been revising for hours, but a walk round the block usually sorts him out
    - I've convinced myself it's a brain tumour, though it's the same [slight head ache] I've had on deadline days for years and Advil fixes it
    - I am getting [mild head heaviness] in the evenings after office, with balm and some sleep it goes fully
    - these spreadsheets will be the death of me, I get a [nagging head] and [tight neck muscles] most Fridays but never on holiday
    - he has a [little pain] on both sides of his head after long drives, no vomiting, no weakness, no trouble seeing
    - when I press the teeth from stress my [head hurts a bit], like small helmet, but I can work and cook normal
    - his [scalp feels tight] and he gets a [muzzy head] if he games all afternoon, he's fine again by dinner
    - I keep getting [mild tension headaches] at work that ease with a walk
    - he has a [slight headache] on and off and ibuprofen sorts it
  brief:
    - I have a [headache]
    - he has a [mild headache]
    - '[tension headache]'
    - my [head aches] a bit
    - he has a [stress headache]
    - '[slight headache]'
    - got a [dull headache]
    - his [head hurts a little]
  clinical:
    - '[tension headache]'
    - '[mild HA]'
    - '[eye strain headache]'
    - '[caffeine withdrawal HA]'
    - '[stress headaches]'
    - '[band-like HA] 3/10, relieved by APAP, no red flags'
    - intermittent [dull headache] with screen use, neuro normal
    - chronic [TTH], unchanged, no N/V, working as usual
    - '[tension-type headache]'
    - '[minor headache]'
    - '[muscle contraction headache]'
    - '[cervicogenic HA], mild'
    - '[episodic TTH]'
    - '[benign headache]'
    - '[simple headache]'
    - '[hangover HA]'
    - '[bifrontal pressure] 2/10, usual pattern'
    - '[pericranial tenderness], [mild HA], work stress'
    - '[asthenopia], [slight headache], needs optician'
    - '[bruxism related HA], longstanding'
    - '[low grade cephalgia], resolved with paracetamol'
    - '[postural neck tension], [dull occipital ache]'
    - '[infrequent bilateral HA], no photophobia'
    - '[end of day headache], OTC effective'
    - '[minor headache], well'
    - '[mild bifrontal ache], responds to OTC, no visual sx'
  extras: [tight neck, tired eyes, poor sleep, work stress, jaw tension]

- name: well-controlled neurological condition
  level: ROUTINE
  system: brain
  ages: [14, 85]
  onset: none
  lay:
    - I need [more migraine tablets] for next time, no headache at the moment
    - he has been seizure free for years and needs his [epilepsy prescription renewed]
    - my [usual migraine] came yesterday, went with one pill, and I need a sick note
    - he had a stroke long ago and wants a [physio referral], nothing has changed
    - I'd like to discuss a [preventer for migraines], I get one a month
    - his Parkinson's is steady and he is due a [medication review]
    - I need a [driving form signed] to say I've had no fits for two years
    - he wants to go through his [normal brain scan] with a doctor
    - my MS is quiet and I'm only here for my [repeat blood forms]
    - he needs a [new splint] for the hand affected by his old stroke
    - I've kept a [headache diary] as asked and things are better
    - he is well and has a [question about alcohol] with his seizure pills
    - I need a [refill of my Keppra], I haven't had a seizure in ages
    - he is here for his [yearly epilepsy check] and feels well
    - my migraines are under control and I want to [rebook my Botox]
    - he needs a [repeat of his levodopa] before going on holiday
    - I'd like a [travel letter] for my MS injections
    - his [neurology appointment] needs rescheduling, no new symptoms
    - I'm due a [drug level test] for carbamazepine and feel fine
    - he recovered from his stroke last year and needs [disability forms]
    - I want to ask about [coming off topiramate] as I'm doing so well
    - his cerebral palsy is unchanged and he needs a [wheelchair assessment]
    - I need a [copy of my EEG] for the insurance company
    - he wants [more speech therapy] for a stroke from years back
    - my neuralgia is settled and I need my [gabapentin renewed]
    - he needs his [seizure care plan] signed for camp, none in years
    - I'd like advice on [swimming with epilepsy], mine is well managed
    - his [rescue medicine has expired] unused and needs replacing
    - my myasthenia is in remission and I have a [vaccine question]
    - he wants a [parking permit letter] for his stable multiple sclerosis
    - I'm asking about a [cheaper generic] for my migraine preventive
    - he had a TIA years ago and is due his [annual review]
    - my narcolepsy is steady and I need a [workplace note]
    - he'd like a [medical alert bracelet] for his controlled epilepsy
    - my last [seizure] was nine years ago and I'm off to Spain next month, so I'd like to sort out [extra tablets] for the trip
    - his [Parkinson's] is ticking along nicely, he still does the crossword and walks to the shops, and his [yearly review] is due
    - I worry myself sick that my [MS] will flare one day, but nothing has changed in four years and I ran a 5k on Sunday
    - he is taking [tablets for fits] regularly with no attack since three years, one month stock is left and we need a [fresh prescription]
    - the preventer has cut my [migraines] to about two a year, so I'm curious whether I could try a [lower dose]
    - he had a stroke a decade ago and recovered fully, nothing new at all, he just wants to rebook his [neurology check-up]
    - my [hand tremor] is same like always and the pills work good, I move to this city and need [new specialist]
    - I used to get [face pain] like being electrocuted, but it's been silent for ages on carbamazepine and I only need my [monitoring bloods]
    - I feel fine and just want my [triptan refilled] before a trip
    - he has had no seizures and is here for his [yearly epilepsy check]
  brief:
    - I need a [migraine refill]
    - he needs his [epilepsy review]
    - '[repeat epilepsy prescription]'
    - my [epilepsy checkup] is due
    - his [Parkinson's is stable]
    - '[routine MS review]'
    - I need my [migraine prescription renewed]
    - he's due a [neurology checkup]
  clinical:
    - '[triptan refill]'
    - '[epilepsy review], stable'
    - '[AED Rx] renewal'
    - '[migraine follow-up]'
    - '[neuro referral] request'
    - seizure free 3 yrs, needs [lamotrigine script]
    - old CVA, no new deficit, [paperwork] only
    - stable Parkinson's, [med review], no falls
    - '[anticonvulsant refill]'
    - '[stable MS], [follow-up]'
    - '[post stroke review], unchanged'
    - '[Sinemet refill]'
    - '[EEG results], normal'
    - '[migraine prophylaxis review]'
    - '[neurology letter request]'
    - '[controlled epilepsy]'
    - '[scheduled valproate level], asymptomatic'
    - '[DVLA form], no sz 5 yrs'
    - RRMS in remission, [DMT monitoring bloods]
    - '[Botox appointment], migraine, currently pain free'
    - remote TIA, [clopidogrel renewal]
    - '[VNS battery check], no events'
    - CP at baseline, [baclofen script]
    - '[surveillance MRI booking], neurologically stable'
    - '[migraine prophylaxis advice]'
    - hx migraines, pain free today, requests [repeat meds]
  extras: [mild tiredness, dry mouth, poor sleep, work stress, stiff neck]

- name: momentary head rush
  level: ROUTINE
  system: brain
  ages: [13, 65]
  onset: weeks
  lay:
    - I get a [head rush] for a second if I jump up too fast
    - he [sees stars briefly] getting out of a hot bath, never faints
    - I feel a [little lightheaded] when I skip lunch and fine after a snack
    - he gets [carsick] on winding roads and wants pills for a trip
    - the whole world tilts for [two seconds] after yoga headstands and then I'm normal
    - he was [slightly giddy] after a fairground ride and it wore off
    - I had vertigo last month, it's [nearly gone], and I'd like the exercise sheet
    - he has a [fleeting dizzy moment] after crouching in the garden, otherwise fit
    - I still feel a [gentle sway] after my cruise but I'm working and driving
    - he gets a [touch woozy] playing virtual reality games until he takes a break
    - my new glasses make me [mildly dizzy] on the escalator
    - he has an [occasional head rush] on standing that clears in a blink
    - I get [dizzy for a second] when I stand up quickly, then I'm fine
    - he felt [briefly lightheaded] leaving the sauna and it passed straight away
    - my [vision sparkles] for a moment when I leap off the couch
    - he gets [seasick] on ferries and wants a patch
    - I was [a bit dizzy] blowing up balloons, normal now
    - he has a [quick wobble] after tying his laces, never falls
    - I get [queasy reading] on the bus and it stops when I get off
    - he went [swimmy for an instant] after spinning on an office chair
    - I feel the [blood rush] from my head after squats, gone in seconds
    - he gets [airsick] and is asking about Dramamine
    - my [head went light] for a heartbeat after a big stretch
    - he had a [nicotine buzz] from one vape puff, over in a minute
    - I get a [split-second sway] stepping out of the lift
    - he feels [momentarily giddy] looking down from heights
    - I sometimes [see spots] getting out of bed too fast, sitting first prevents it
    - he was [a tad woozy] stepping off the treadmill and feels great now
    - I get a [tiny dizzy flash] if I haven't drunk enough water
    - he was [dizzy after cartwheels] and is back to normal
    - my [head whooshes briefly] when I rise from kneeling, it always has
    - he feels [mildly off] in 3D movies until he looks away
    - I was [floaty for a moment] after breathing exercises, no faint
    - he gets a [passing lightheadedness] in hot showers, otherwise healthy
    - when I pop up from weeding I go [swimmy for a moment], then it clears and I carry straight on
    - he gets [a bit woozy] for two seconds leaping off the sofa after gaming, has done for years and never keeled over
    - it freaks me out when things go [sparkly for a second] after yoga forward bends, but no blackouts, chest pain or palpitations
    - I feel [slight giddiness] for two three seconds on getting up quickly from the floor, afterwards I am perfectly all right
    - he's worried it's a brain tumour because he's [briefly lightheaded] springing out of bed, yet he runs ten miles without any trouble
    - if I stand too quick in hot weather my [head turns little], only one breath long, and with more water it happens less
    - I get a [quick whoosh] in my head straightening up from the bottom shelf at work, gone before I can count to three
    - my mate said I'd drop dead one day, but it's only a [split-second wobble] when I bounce up from a beanbag
    - once in a while I'm [briefly lightheaded] getting off the couch, no falls
    - he has a [second of dizziness] when he stands quickly and is well otherwise
  brief:
    - I got a [head rush]
    - he gets [briefly dizzy] standing up
    - '[quick head rush]'
    - I [stood up too fast], fine now
    - he gets [head rushes]
    - '[dizzy for a second]'
    - I'm [slightly lightheaded] when hungry
    - he was [woozy for a second]
  clinical:
    - '[occasional head rush]'
    - '[motion sickness]'
    - '[fleeting lightheadedness], resolved'
    - '[BPPV follow-up], improved'
    - '[travel sickness] advice'
    - '[momentary dizziness] on rising, no LOC, asymptomatic now'
    - '[mild giddiness] when fasting, resolves with food, gait normal'
    - rare [postural sx] lasting seconds, healthy, no falls
    - '[head rush]'
    - '[car sickness]'
    - '[seasickness prophylaxis]'
    - '[brief postural lightheadedness]'
    - '[kinetosis]'
    - '[cybersickness]'
    - '[momentary giddiness], resolved'
    - '[mal de debarquement], mild'
    - '[benign orthostatic sx], lying/standing BP normal'
    - '[seconds of dizziness] after squatting, well'
    - '[scopolamine patch request] for cruise'
    - '[lightheaded after sauna], fully settled'
    - '[initial orthostatic dizziness], infrequent, no syncope'
    - '[post-ride wooziness], self resolved'
    - '[height related giddiness], exam normal'
    - '[minimal residual dizziness] post Epley, driving'
    - '[brief head rush], well'
    - '[transient lightheadedness] after squatting, none today, steady gait'
  extras: [mild tiredness, hunger, thirst, yawning, poor sleep]

- name: gradual forgetfulness
  level: ROUTINE
  system: brain
  ages: [52, 92]
  onset: weeks
  lay:
    - he has become [more forgetful] over the past year but manages at home
    - I keep [misplacing my keys] and would like a memory test
    - he [repeats his stories] and it has crept on over many months
    - I'm [bad with names] these days, though I still do the crossword
    - his dementia is the same as ever and we need a [care assessment]
    - I must be losing my mind, I [forget why] I walked into rooms
    - he [misses appointments] unless they're written down, nothing sudden
    - I've had a bit of [brain fog] for months when I sleep badly
    - he is due a [memory clinic review] and is cheerful and settled
    - Alzheimer's runs in my family and my [recall is slipping] a little
    - he is [slower with bills] than last year but knows the date and where he is
    - I'm a little [absent-minded] since retiring and want to get it looked at
    - my [memory] isn't what it was, it's been [slipping] for years
    - he [loses his glasses] daily and has done for a year or so
    - I have [senior moments] and wonder whether that's normal ageing
    - his [short-term memory] has faded slowly and we'd like an assessment
    - I [need lists] for the groceries these days, otherwise I cope well
    - he [forgets birthdays] lately but still drives and cooks safely
    - words sit on the [tip of my tongue] more than they did last year
    - he has grown [a bit scatty] over the last couple of years
    - I sometimes [forget where I parked] but always find the car
    - he [mixes up names] now and then, no change this week
    - my [memory] is [like a sieve] and has been for ages
    - he has [early dementia], steady, and we want to discuss day centres
    - I [lose the plot] of TV shows more than I used to
    - he occasionally [forgets his pills] and we'd like a dosette box
    - I keep [forgetting passwords] and want a check for peace of mind
    - he's [not as sharp] at cards as a few years ago
    - my friends say I [repeat myself], it's come on very gradually
    - he [struggles with new gadgets] but his old habits are fine
    - I'm [worried about dementia] because of [small lapses] over many months
    - he needs a [capacity letter] for power of attorney, memory unchanged
    - my [concentration has dulled] slowly since I stopped working
    - he [mislays his wallet] more each year and is otherwise himself
    - over the last couple of years [names escape me] at the bowls club, though I still do my own banking and cooking
    - he [repeats the same stories] at Sunday dinner more than he used to, it's crept up slowly and he's otherwise his usual self
    - I'm terrified I'm losing my mind because I [forget appointments] now and then, it's been gradual and I still run the shop fine
    - his [memory is becoming weak] since one or two years, he forgets where the spectacles are kept but goes to market alone
    - I've been having more [senior moments] since retiring, like walking into the garage and [blanking on why], and I'd like it looked at sometime
    - he had a scan that ruled out a stroke last year, but he's still slowly getting [absent-minded] and relies on sticky notes
    - my [head's like a sieve] these days, for about eighteen months I've needed a list for even three things from the shop
    - it breaks my heart that he [loses track of plots] on television lately, nothing sudden, and he washes, dresses and gardens as always
    - his [memory has slowly faded] over a couple of years, no change this week
    - I've noticed [mild forgetfulness] for a long while but cope fine alone
  brief:
    - I'm [a bit forgetful]
    - he's [slowly getting forgetful]
    - '[mild memory problems]'
    - I keep [losing my keys]
    - he [forgets names] sometimes
    - '[memory slipping] over years'
    - I want a [memory test]
    - he's been [forgetful for months]
  clinical:
    - '[memory concerns]'
    - '[gradual forgetfulness]'
    - '[MCI] follow-up'
    - '[dementia review], at baseline'
    - '[cognitive screen] request'
    - slow [memory decline] over 1 yr, oriented, independent ADLs
    - known Alzheimer's, no acute change, [donepezil refill]
    - '[subjective memory lapses] for months, A&Ox4'
    - '[forgetfulness], chronic'
    - '[mild cognitive impairment]'
    - '[age related memory loss]'
    - '[poor memory], longstanding'
    - '[memory clinic referral]'
    - '[dementia screening]'
    - '[stable vascular dementia]'
    - '[MoCA request]'
    - '[insidious STM loss], no delirium features'
    - '[MMSE 27], annual recheck'
    - '[benign senescent forgetfulness], lives alone safely'
    - '[memantine review], cognition unchanged'
    - '[slow cognitive decline] x2 yrs, alert'
    - '[name recall difficulty] for years, functioning'
    - '[early Alzheimer''s], carer seeks support'
    - '[amnestic complaints], gradual, neuropsych testing wanted'
    - '[chronic memory loss], stable'
    - family report [forgetfulness] over years, alert, safe at home
  extras: [poor sleep, mild worry, hearing loss, low energy, stiff joints]

- name: minor tingling or twitching
  level: ROUTINE
  system: brain
  ages: [16, 80]
  onset: weeks
  lay:
    - I get [pins and needles] in my fingers at night and shaking them fixes it
    - his [eyelid twitches] when he's tired or has had too much coffee
    - my [foot falls asleep] when I sit cross-legged and wakes up when I move
    - he has had a [slight hand tremor] for years when holding a cup
    - my [little finger tingles] if I lean on my elbow too long
    - he has [restless legs] in the evening and fidgets through films
    - my arm was totally dead after I [slept on it], normal within a minute
    - he has the same [tingly toes] from diabetes as always, no sores
    - a muscle in my [calf flickers] after workouts and my strength is normal
    - he has a [numb patch] on his outer thigh from a tight belt
    - my [carpal tunnel] acts up when I type and I'd like a wrist brace
    - he has a [blinking tic] that comes and goes with stress
    - my [hands go tingly] on long bike rides and recover when I stop
    - his [thumb twitches] after hours on his phone
    - I have a [fluttering eyelid] that comes and goes
    - his [leg goes to sleep] on the toilet and walking fixes it
    - my [toes go numb] in tight ski boots until I take them off
    - he banged his [funny bone] and it [buzzed] for a minute
    - I get [jittery hands] after energy drinks and it wears off
    - he [jerks once] as he's dropping off to sleep
    - I have a [creepy-crawly feeling] in my legs at bedtime, pacing helps
    - his [fingertips prickle] after using the sander, fine by evening
    - there's a [tiny muscle jumping] in my thigh, no weakness
    - he has a [small numb spot] beside an old scar
    - my [hands tremble slightly] before public speaking, always have
    - his [feet have tingled] for years and nothing has changed
    - my [pinky goes fuzzy] when I hold the phone up too long
    - he has a harmless [shoulder shrugging tic] when he's nervous
    - I wake with [numb hands] that come right in moments
    - his [bicep quivers] a little after lifting
    - I get a [fizzy feeling] in both soles on the elliptical
    - he has the [family shake] in both hands, same for decades
    - my [eye keeps jumping] when I'm short of sleep, vision is fine
    - his [arms tingle] under heavy backpack straps until he removes them
    - my [little finger tingles] when I lean on my elbow at the desk, and it clears as soon as I straighten up
    - I've convinced myself it's motor neurone disease because my [eyelid flutters] during exam weeks, though my strength is completely normal
    - his [foot falls asleep] if he sits cross legged gaming too long, a lap around the room sorts it out
    - I get [ants crawling feeling] in both hands after long scooter ride, within two minutes it goes off by itself
    - he has a tiny [flicker in his calf] after running, it doesn't hurt and has come and gone for months
    - no face droop or slurring or anything like a stroke, just [fizzy fingertips] when I've been knitting for an hour
    - my [thumb jumps] a little after much scrolling on the phone, I can hold everything good and it stops with rest
    - he wakes with a [dead arm] whenever he's slept on it and it frightens him, but it's back to normal within a minute
    - I have [tingling fingertips] after long bike rides and no weakness
    - his [hands shake a little] when he's nervous, as they always have
  brief:
    - my [eyelid twitches]
    - he has an [eye twitch]
    - '[occasional pins and needles]'
    - my [foot fell asleep]
    - his [fingers tingle] at night
    - '[twitchy eyelid]'
    - I get [tingly hands] typing
    - his [thumb twitches] sometimes
  clinical:
    - '[carpal tunnel sx]'
    - '[essential tremor], longstanding'
    - '[eyelid twitch]'
    - '[restless legs]'
    - '[chronic neuropathy], unchanged'
    - nocturnal [finger paresthesia] for months, grip normal
    - '[positional tingling] ulnar digits, resolves on moving'
    - '[benign fasciculations] calves, no weakness, high caffeine intake'
    - '[myokymia]'
    - '[meralgia paresthetica]'
    - '[RLS]'
    - '[cubital tunnel syndrome], mild'
    - '[simple motor tic]'
    - '[hypnic jerks]'
    - '[physiological tremor]'
    - '[pins and needles], positional'
    - '[CTS], Phalen positive, no wasting'
    - '[stocking paraesthesia] for years, stable'
    - '[intermittent muscle twitching], normal power'
    - '[handlebar palsy], sensory only, improving'
    - '[familial tremor], no functional impact'
    - '[peri-incisional numbness], old scar'
    - '[bilateral fingertip tingling], chronic, B12 check'
    - '[mild blepharospasm], fatigue related'
    - '[mild tremor], chronic'
    - intermittent [pins and needles] both hands when typing, power intact
  extras: [poor sleep, stiff wrists, tiredness, mild cramp, stress]

- name: mild familiar migraine
  level: ROUTINE
  system: brain
  ages: [10, 60]
  onset: hours
  pain: [1, 4]
  lay:
    - I have one of my [usual migraines] and the tablet is already working
    - he had his normal [zigzag lights] and now just a [faint headache]
    - red wine gave me my [typical migraine], it's mild and I'm eating fine
    - he slept off a [migraine] and only feels a bit [foggy]
    - I get a [small migraine] with every period and naproxen handles it
    - his [migraine is easing] after a lie down, no vomiting
    - my head was splitting earlier, same old [migraine], and it's down to a two now
    - he has the [mild throbbing] he always gets after a late night
    - I had the [shimmering aura] I've had for twenty years and it cleared as always
    - he left work with his [familiar headache] and feels nearly normal after a nap
    - I'm at the [tail end] of a [migraine] and wonder if I can take another dose
    - he gets a [light migraine] when the weather changes and carries on with his day
    - I have a [mild migraine], same as always, and can still work
    - his [regular migraine] is [wearing off] after two Excedrin
    - I caught my [migraine] early with sumatriptan and it's nearly gone
    - chocolate set off his [usual headache], he's up and about
    - I have the [migraine hangover] I always get, just a little tired
    - he saw his customary [sparkly lights] for twenty minutes, all clear now
    - my [migraine has faded] to a [dull thud] and I've had lunch
    - he has a [minor migraine] and only needs a note for school
    - perfume triggered my [everyday migraine], a dark room is doing the trick
    - his [migraine is manageable] and he's keeping drinks down
    - I'm [slightly sensitive to light] with my [normal migraine], nothing unusual
    - he had his [ocular migraine] again, identical to the rest, and it's over
    - a coffee and an aspirin have [taken the edge off] my [migraine]
    - his [weekend migraine] is a three out of ten
    - I feel my [ordinary migraine] starting gently and left my pills at home
    - he has a [touch of migraine] but drove here comfortably
    - my [hormonal migraine] is milder than most and I'm not sick
    - his [migraine lifted] overnight, leaving a [tender scalp] as usual
    - I've a [slight pulsing] in one temple, my standard [migraine], improving with ice
    - he took his Nurtec and the [migraine is settling] nicely
    - bright sun gave me a [low-level migraine] like it always does
    - his [silent migraine] came and went just as it has for years
    - I've got the same [one sided throb] I always get after red wine, and an hour with the curtains shut has mostly shifted it
    - he gets a [sick headache] about once a month after too much screen time, today's is mild and ibuprofen is doing its job
    - my [regular migraine] came due to skipping lunch, I took my usual tablet and am already able to attend calls
    - my old [shimmery lights] always spook me into thinking stroke, but it's the same pattern as twenty times before, gone now, with no weakness or slurring
    - his [temple is pulsing] a little like it does before every thunderstorm, he's had a nap and wants to go out later
    - I'd like to chat about a preventer for the [migraines] I've had for years, this morning's was a tiddler and I worked through it
    - I have again my [normal half head pain], not strong, same as many years, with coffee and pill it is going away
    - he says his head is going to explode, but he says that with every [little migraine], and he's already better and raiding the fridge
    - my [migraine] is the same as ever and has mostly gone with aspirin
    - he has a [mild migraine] like all his others and it's getting better
  brief:
    - I have a [mild migraine]
    - he has his [usual migraine]
    - '[slight migraine]'
    - my [migraine is easing]
    - his [migraine is mild]
    - '[typical migraine], tablets working'
    - got my [normal migraine]
    - his [migraine is wearing off]
  clinical:
    - '[mild migraine], typical'
    - '[migraine], resolving'
    - '[postdrome]'
    - '[menstrual migraine], mild'
    - '[usual aura], resolved'
    - known migraineur, [HA] 2/10 after triptan, no vomiting
    - '[typical migraine] improving with ibuprofen, tolerating PO, neuro intact'
    - '[familiar unilateral HA], mild, no new features'
    - '[uncomplicated migraine], mild'
    - '[episodic migraine], improving'
    - '[acephalgic migraine], known'
    - '[migraine], self treated'
    - '[low intensity migraine]'
    - '[ocular migraine], recurrent, resolved'
    - '[common migraine], settling'
    - '[migraine], pain 2/10'
    - '[habitual scintillating scotoma], cleared as usual'
    - '[migraine aborted] with rizatriptan, comfortable'
    - '[minor migrainous HA], eating and drinking'
    - '[catamenial migraine], responds to NSAID'
    - '[residual migraine ache], wants work note'
    - '[stereotyped migraine], minimal photophobia, no emesis'
    - '[food triggered migraine], subsiding'
    - '[migraine without aura], baseline severity, functioning'
    - '[migraine], settling'
    - '[mild throbbing HA], usual pattern, responding to home meds'
  extras: [yawning, tiredness, food cravings, mild queasiness, tight neck]

- name: diving accident with the bends
  level: EMERGENCY
  system: brain
  ages: [14, 75]
  onset: minutes
  vitals: [tachypnea]
  lay:
    - "surfaced from scuba and my [legs are going numb]"
    - "he [shot up] from thirty metres and is [convulsing]"
    - "he's [coughing froth] after a [panicked ascent]"
    - "since the wreck dive he [can't stand] or pee"
    - "I [skipped my deco stops], now [chest burns], [breathless]"
    - "he took his tank off and [collapsed on deck]"
    - "slightly [weak down one side] since surfacing"
    - "he's cheerful but [staggering] and [marbled] after diving"
    - "think I'm [bent], [feet won't move] properly"
    - "his [speech went garbled] minutes after the dive"
    - "[dead legs] and [tunnel vision] straight after my dive"
    - "he ran out of air at depth and [bolted for the surface], now he [can't see] and one [arm hangs dead]"
    - "I expect it's the wetsuit, but since the second dive there's a [band round my waist] and both [thighs are wobbly]"
    - "he dives for lobster with compressor hose, today came up fast and now [legs are paralysed] and [back is paining]"
    - "my inflator stuck and I [rocketed up] holding my breath, my [neck crackles] and I [can't breathe right]"
    - "he climbed onto the boat, said he felt strange and [went unconscious], his dive computer is still beeping"
    - "he'd rather sleep it off, but after three deep dives he has [purple blotches] on his belly and [keeps falling sideways]"
    - "half an hour after scuba the [boat started spinning], I'm [vomiting] nonstop and my [hands won't grip]"
    - "his drysuit blew him up feet first from forty metres and he's [confused] and [clutching his chest]"
    - "quick question from the dive shop, my [shoulder aches deeply] and [numbness is creeping] up from my toes to my ribs"
    - "he has [weak legs] and [confusion] after scuba diving"
    - "I came up too fast from a deep dive and now I have [chest pain] and [can't feel my legs]"
  brief:
    - he has [the bends]
    - my [legs are numb] after scuba
    - '[decompression sickness]'
    - I think I have [the bends]
    - he [collapsed] after scuba diving
    - '[paralysed] after a dive'
    - I [can't breathe] after scuba
    - he's [confused] after a deep dive
  clinical:
    - "[decompression sickness] type II, [paraparesis]"
    - "suspected [arterial gas embolism], [LOC] on surfacing"
    - "[pulmonary barotrauma] after rapid ascent"
    - "omitted decompression, [ataxia], [cutis marmorata]"
    - "[decompression illness] with [neuro deficit]"
    - "scuba diver, rapid ascent, [limb weakness], [dyspnoea]"
