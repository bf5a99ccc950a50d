- name: sore throat
  level: ROUTINE
  system: ent
  ages: [5, 65]
  onset: days
  pain: [1, 4]
  lay:
    - have a [sore throat] but I can eat and drink normally
    - he says his [throat hurts] and is still finishing his meals
    - like [swallowing razor blades], it is murder, though tea and toast go down fine
    - he has [red tonsils] and we would like a [strep test]
    - have [lost my voice] from cheering and my [throat is scratchy]
    - he is [hoarse] after a cold and breathing easily
    - my [throat is raw] in the mornings and lozenges help
    - he has a [tickle in his throat] and [slightly swollen glands]
    - keep finding smelly [tonsil stones] at the back of my mouth
    - he has [mild tonsillitis] again, no drooling and no fever
    - got [laryngitis] and I sound like a frog but feel all right
    - he has [a little pain swallowing] and is happily eating ice cream
    - my [throat is slightly sore] and [dry], nothing else is wrong
    - he is [croaky] with a [scratchy throat] and drinking plenty
  clinical:
    - "[sore throat]"
    - "[pharyngitis]"
    - "[hoarseness]"
    - "[strep test] request"
    - "[ST], tolerating PO, no drooling or trismus"
    - "[mild odynophagia], afebrile, voice normal"
    - "[laryngitis] post URI, airway patent, no stridor"
    - "[tonsils red], uvula midline, well appearing"
    - "[throat pain], mild"
    - "[scratchy throat], eating and drinking, no SOB"
  extras: [runny nose, mild cough, bad breath, sneezing, tiredness]

- name: severe tonsillitis or quinsy
  level: URGENT
  system: ent
  ages: [12, 55]
  onset: days
  pain: [6, 8]
  vitals: [fever]
  lay:
    - my [throat is so painful] that I manage [only sips], breathing is fine
    - he has [one huge tonsil] and a [fever] and can still swallow his spit
    - the [throat pain] is all on one side and my [jaw is stiff]
    - his [tonsillitis is worse] despite penicillin and he is [getting dehydrated]
    - my tonsils are [covered in pus] and I [cannot swallow my tablets]
    - he has [glandular fever] and has [barely drunk] anything, no noisy breathing
    - the doctor thinks I have a [quinsy] that needs draining
    - he has a [hot tender lump] in his neck with a [bad throat] and [temperature]
    - a [fish bone is stuck] in my throat and it [jabs when I swallow], I can breathe
    - he has [strep] with a [high fever] and is [refusing fluids] because of the pain
    - there is a [bulge beside my tonsil] and the [pain shoots] to my ear
    - he had his tonsils out and [hurts too much] to drink, there is no bleeding
    - my [severe sore throat] and [fever] have stopped me eating or drinking much
    - he has a [badly swollen tonsil] and [struggles to drink], but breathes easily
  clinical:
    - "?[peritonsillar abscess]"
    - "[quinsy]"
    - "[severe tonsillitis]"
    - "[fish bone] throat"
    - "[unilateral throat pain], [mild trismus], airway patent"
    - "[exudative tonsils], [febrile], [poor PO], needs IV fluids"
    - "mono with [severe odynophagia], handling secretions"
    - "[worsening pharyngitis] on abx, [neck nodes], no stridor"
    - "r/o [PTA]"
    - "[tonsillar swelling] L, [fever], [dehydrated], no resp distress"
  extras: [earache, bad breath, headache, swollen glands, tiredness]

- name: throat infection closing the airway
  level: EMERGENCY
  system: ent
  ages: [4, 75]
  onset: hours
  pain: [7, 10]
  vitals: [fever, tachycardia, tachypnea]
  lay:
    - he has a sore throat and is [drooling] and [leaning forward to breathe]
    - my [throat is closing] up from this infection and I [cannot swallow my spit]
    - he makes a [high squeaky noise] breathing in and has a [fever]
    - my tonsils are so big that I [choke lying down] and [struggle for air]
    - his [voice is muffled] and [saliva is pouring out] and he looks terrified
    - it began as a sore throat but now I can [hardly get air] past the [swelling]
    - he is sitting very still and quiet, [chin jutting out], [dribbling] and [rasping]
    - my [neck is swelling fast] and my [breathing whistles]
    - he has a [throat abscess] and has started [gasping]
    - can only whisper and I am [spitting into a cup] and [fighting to breathe]
    - he is [hot] with a [rigid swollen neck] and [noisy breathing]
    - the clinic said [epiglottitis] and that my [airway is narrowing]
    - his [throat has swollen] so much that he is [drooling] and [crowing] with each breath
    - with this bad throat I [cannot swallow at all] and it is [hard to breathe]
  clinical:
    - "?[epiglottitis]"
    - "[stridor], [drooling]"
    - "[threatened airway]"
    - "[retropharyngeal abscess]"
    - "sore throat, [tripoding], [muffled voice], [pooling secretions]"
    - "PTA with [airway compromise], ENT paged"
    - "[deep neck infection], [stridulous], cannot lie flat"
    - "[kissing tonsils], [resp distress], febrile, toxic"
    - "[supraglottitis], [stridor]"
    - "[throat swelling], [unable to swallow saliva], [labored breathing]"
  extras: [restlessness, sweating, tender neck, chills, bad breath]

- name: mild earache
  level: ROUTINE
  system: ent
  ages: [3, 65]
  onset: days
  pain: [1, 4]
  lay:
    - he has a [mild earache] after a cold and is otherwise lively
    - my [ear is sore] and [itchy] since swimming
    - he keeps [tugging his ear] but has no fever and is eating
    - got a [dull ache] in my left ear that paracetamol takes away
    - he swears his [ear is exploding] but forgets it once the television is on
    - my [ears keep popping] and [ache a little] after the flight
    - he may have an [ear infection] again, he is sleeping fine
    - there is a [bit of fluid] from my ear and the [canal is tender]
    - he has [swimmer's ear] and needs some drops
    - my [ear twinges] when I chew and I feel well otherwise
    - he says one [ear hurts] on and off, nothing is swollen behind it
    - scraped my ear with a cotton bud and it is [slightly sore]
    - he has a [niggling ear pain] and is in good spirits
    - my right [ear aches] a bit and feels [full], no dizziness
  clinical:
    - "[earache]"
    - "[otalgia]"
    - "[otitis externa]"
    - "[ear pain], mild"
    - "R [ear pain] post URI, afebrile, well"
    - "?[AOM], no mastoid tenderness, comfortable"
    - "[itchy ear canal], [scant discharge] after swimming"
    - "[ear pressure] since flying, hearing intact"
    - "[sore ear]"
    - "L [ear discomfort], relieved by ibuprofen, no fever"
  extras: [stuffy nose, muffled hearing, ear popping, mild cough, itch]

- name: complicated ear problem
  level: URGENT
  system: ent
  ages: [6, 80]
  onset: days
  pain: [4, 7]
  lay:
    - he has a [red swelling] behind his ear that [pushes it forward]
    - woke up [suddenly deaf] in one ear and it is not wax
    - he has [severe earache] and a [high fever] despite the antibiotics
    - have diabetes and my ear is [pouring pus] and [throbbing] all night
    - his ear [canal has swollen shut] and the [redness is spreading] to his cheek
    - something [burst in my ear] while diving and there is [blood] and [hearing loss]
    - he has a [live insect] deep in his ear and is [in real pain]
    - the [bone behind my ear] is [very tender] and I am [feverish]
    - he [lost his hearing] on the left overnight, with [loud ringing]
    - my [ear infection] now has the [room spinning] and me [throwing up]
    - his whole [outer ear is hot] and [ballooned] round a cartilage piercing
    - pushed a bud [through my eardrum] and it is [bleeding] and I hear little
    - he is [feverish] with [bad ear pain] and a [tender lump] behind the ear
    - my [hearing dropped] all at once on the right and the [ear aches badly]
  clinical:
    - "?[mastoiditis]"
    - "[sudden hearing loss]"
    - "[severe otalgia], [fever]"
    - "[perichondritis]"
    - "[postauricular swelling], [pinna protruding], alert"
    - "diabetic, [purulent otorrhea], [deep ear pain]"
    - "[traumatic TM perf], [bleeding], [reduced hearing]"
    - "[SSNHL] R, canal clear, no neuro signs"
    - "[mastoid tenderness], [febrile]"
    - "[worsening ear infection] on abx, [canal occluded], [cellulitis]"
  extras: [headache, ringing, poor sleep, nausea, jaw ache]

- name: earwax or long-standing hearing trouble
  level: ROUTINE
  system: ent
  ages: [16, 95]
  onset: weeks
  lay:
    - my [ears are blocked] with [wax] and I would like them syringed
    - he has the television louder every year and needs a [hearing test]
    - deaf as a post with all this [earwax], it is ruining my life
    - his [hearing aid whistles] and the audiologist saw [wax buildup]
    - have had a faint [ringing] in both ears for ages
    - he says everything [sounds muffled] like it does when his ears need cleaning
    - used olive oil drops and my [ear is still plugged], no pain
    - he is getting [hard of hearing] bit by bit
    - feels like there is [water trapped] in my ear after showers
    - he has [long-standing tinnitus] and wants tips for bedtime
    - find it [harder to follow conversation] in noisy restaurants than I used to
    - he has [clogged ears] from wearing earbuds all day
    - need the [wax] flushed out because my [ear feels stuffed]
    - his [hearing has slowly faded] in both ears and he is ready to try aids
  clinical:
    - "[cerumen impaction]"
    - "[blocked ear]"
    - "[chronic tinnitus]"
    - "[ear irrigation] request"
    - "[gradual hearing loss] bilat, wants audiology referral"
    - "[ear fullness], [wax] visible, painless"
    - "[hearing aid problem], no pain or discharge"
    - "[muffled hearing], recurrent wax, drops tried"
    - "[earwax]"
    - "[plugged ears], no vertigo, here for microsuction"
  extras: [itchy ear, ear popping, faint buzzing, fullness, mild annoyance]

- name: blocked sinuses or a small nosebleed
  level: ROUTINE
  system: ent
  ages: [6, 70]
  onset: days
  lay:
    - my [sinuses are blocked] and there is [pressure in my cheeks]
    - he had a [small nosebleed] that stopped after a few minutes of pinching
    - got [postnasal drip] and I am forever [clearing my throat]
    - he gets [little nosebleeds] when the heating is on, none right now
    - my face is going to explode from this [sinus congestion], no fever though
    - he has [thick yellow mucus] and a [stuffy nose] after a cold
    - see [streaks of blood] on the tissue when I blow my nose
    - it looked like a murder scene but his [nosebleed] quit by itself and he feels fine
    - think it is [sinusitis] again as I [cannot smell] much
    - he [picks his nose] and it [bleeds a few drops]
    - one of my [nostrils is always blocked] and sprays hardly help
    - he has [dry crusts] inside his nose and [mild sinus ache]
    - had a [brief nosebleed] this morning, it is over and I take no blood thinners
    - he is [bunged up] with [sinus pressure] when he bends over
  clinical:
    - "[sinus congestion]"
    - "[sinusitis]"
    - "[epistaxis], resolved"
    - "[postnasal drip]"
    - "[facial pressure], [nasal discharge], afebrile, no swelling"
    - "[minor nosebleed], stopped with pressure, no anticoagulants"
    - "[chronic rhinitis], known polyps, wants spray"
    - "[recurrent brief epistaxis], dry mucosa, no active bleeding"
    - "[sinus pressure]"
    - "[small nosebleed] earlier, self-limited, feels well"
  extras: [sneezing, dry nose, mild headache, bad breath, mouth breathing]

- name: nosebleed that keeps going
  level: URGENT
  system: ent
  ages: [16, 90]
  onset: hours
  lay:
    - my [nose keeps bleeding] after half an hour of pinching, I do not feel faint
    - he has a [steady nosebleed] that restarts whenever he lets go
    - take [blood thinners] and my [nose is trickling] and will not quit
    - he is on his fourth [nosebleed] today and each lasts longer
    - "[blood is seeping] round the packing they put in my nose"
    - he has tried ice and pressure and his nostril is [still dripping blood]
    - my [nosebleed] has soaked several tissues and is [still going], breathing is fine
    - he is on [apixaban] and has a [slow nosebleed], his colour is good
    - had sinus surgery and there is a [constant bloody drip] from my nose
    - he has [high blood pressure] and a [nosebleed that persists], he is chatting away
    - cannot get this [bloody nose] to stop and I am passing [small clots]
    - his nose was cauterised and has [started bleeding again] steadily
    - been holding my nose for ages and it [carries on bleeding], otherwise I feel okay
    - he has an [ongoing nosebleed] from one side and is sitting up and alert
  clinical:
    - "[epistaxis]"
    - "[persistent nosebleed]"
    - "[epistaxis] on [warfarin]"
    - "[nasal rebleed]"
    - "[active anterior epistaxis], clamp on, vitals stable"
    - "[nosebleed] despite pressure, airway clear, no dizziness"
    - "[oozing] around nasal pack, on DOAC"
    - "[recurrent epistaxis] x4 today, needs cautery"
    - "[ongoing epistaxis], stable"
    - "L nare [bleeding steadily], failed first aid, alert"
  extras: [metallic taste, blocked nose, mild nausea, worry, mild headache]

- name: heavy bleeding from the nose or throat
  level: EMERGENCY
  system: ent
  ages: [8, 90]
  onset: minutes
  vitals: [tachycardia, hypotension]
  lay:
    - "[blood is pouring] from both nostrils and I am [about to pass out]"
    - he had his tonsils out and is [spitting fresh blood]
    - my [nosebleed] is running down my throat so fast that I am [choking on it]
    - he has [filled a bowl] with blood from his nose and is [white and sweaty]
    - only a few mouthfuls, but my [throat is bleeding] after my [tonsillectomy]
    - he [fainted] during a [massive nosebleed] and it is still flowing
    - on blood thinners and my [nose is gushing] like a tap and I am [dizzy]
    - he keeps swallowing and then [vomiting clots] since his throat operation
    - have [soaked three towels] with this nosebleed and my [heart is racing]
    - he is [gagging on blood] from the back of his nose and [going drowsy]
    - the scab came off where my tonsils were and [blood is welling up]
    - his nose is [bleeding torrentially] and he [cannot stand] without swaying
    - my [nose is streaming blood] with [huge clots] and I feel [cold and faint]
    - he is [bleeding heavily] from the mouth a week after [tonsil surgery]
  clinical:
    - "[post-tonsillectomy bleed]"
    - "[massive epistaxis]"
    - "[posterior epistaxis], [hypotensive]"
    - "[oropharyngeal hemorrhage]"
    - "[uncontrolled epistaxis], anticoagulated, [pale], [near syncope]"
    - "POD 7 T&A, [spitting bright blood], [clots]"
    - "[profuse nasal bleeding], [airway at risk], suctioning"
    - "[bleeding through bilateral packs], [tachy], [diaphoretic]"
    - "[tonsil bed hemorrhage]"
    - "[torrential nosebleed], large EBL, [lightheaded], BP dropping"
  extras: [nausea, pale skin, thirst, shaking, metallic taste]

- name: harmless object in the nose or ear
  level: ROUTINE
  system: ent
  ages: [2, 9]
  onset: hours
  lay:
    - he pushed a [bead up his nose] and is breathing normally
    - he has a [pea stuck] in one nostril and thinks it is funny
    - there is a bit of [tissue in his ear] that we cannot reach
    - he shoved [lego up his nose], we are frantic, he is playing quite happily
    - he put a [pencil eraser] in his ear and it does not hurt
    - we can see a [raisin] lodged in his nostril, no coughing
    - he has a [small pebble] sitting in his ear canal and is not bothered
    - one side of his [nose smells] and we think there is [foam inside]
    - the [rubber earbud tip] came off and stayed in his ear
    - he poked [play dough] into his nose and cannot blow it out
    - he has a [plastic gem] in his ear, definitely not a battery
    - he stuffed a [sticker up his nostril] and is chatting away
    - he has a [bead in his ear] and no pain or bleeding
    - a piece of [crayon is wedged] in his nose and he is comfortable
  clinical:
    - "[nasal FB]"
    - "[FB ear]"
    - "[bead in nose]"
    - "[object in ear]"
    - "[plastic FB] R nare, no resp distress"
    - "[cotton] in L ear canal, painless, playful"
    - "[corn kernel] in nostril, visible, no choking episode"
    - "[ear foreign body], not battery or magnet, comfortable"
    - "[foreign body nose]"
    - "[paper in ear canal], no discharge, well"
  extras: [sneezing, runny nose, ear rubbing, fidgeting, sniffing]
