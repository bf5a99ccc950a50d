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
    - my [throat is slightly sore] and I've got a [runny nose]
    - he has a [dry throat] from the air conditioning
    - it [stings to swallow] but I managed a full breakfast
    - he sounds [croaky] after karaoke and feels well
    - I think I've caught [strep throat], drinking fine and no fever
    - he has a few [white dots] on his tonsils and is eating crisps
    - salt water gargles are easing my [irritated throat]
    - his [throat is pink] and he wants a [swab] for school
    - my [throat feels like sandpaper] but I'm at work as usual
    - he has a [husky voice] from teaching all week
    - honey and lemon soothes my [achy throat] for a while
    - he woke with a [prickly throat] and is playing football anyway
    - my [throat is on fire], I'm dying, though I just ate a burger
    - he has a [minor throat infection] and opens his mouth easily
    - hay fever gives me an [itchy throat] with no swelling
    - his [gullet feels rough] after shouting at the match
    - I've a [tender neck gland] and [mild soreness swallowing]
    - he sucks strepsils for his [niggly throat] and breathes normally
    - my [voice keeps cracking] since this cold began
    - he has a [bad throat] like everyone in his office, fluids go down fine
    - my [tonsils ache slightly] and advil takes care of it
    - he smoked too much at a party and his [throat is inflamed]
    - I woke up with a [scratchy throat] after sleeping with the fan on, toast went down fine and gargling helps
    - he's a [bit croaky] and says it [stings to swallow], but he got through a whole pizza last night
    - my [throat is killing me], well, it's a bit raw really, no fever or trouble breathing and I'm at my desk as normal
    - I am having [throat irritation] since two days after cold drinks, doing salt water gargles and eating everything normally
    - his [tonsils look pink] and I'm worried sick, though he isn't drooling, opens his mouth wide and is chatting away
    - I've got a [frog in my throat] and it's [slightly tender] in the mornings, Strepsils take the edge off nicely
    - my [throat makes small pain] from yesterday, tea with honey is helping and I can speak and eat all
    - he has a [rough throat] with the start of a cold, still went to band practice and had seconds at dinner
    - my [throat is slightly sore] and [dry], nothing else is wrong
    - he is [croaky] with a [scratchy throat] and drinking plenty
  brief:
    - I have a [sore throat]
    - he has a [sore throat]
    - '[scratchy throat]'
    - my [throat hurts]
    - he's [lost his voice]
    - '[mild sore throat]'
    - I'm a bit [hoarse]
    - his [throat is a little sore]
  clinical:
    - '[sore throat]'
    - '[pharyngitis]'
    - '[hoarseness]'
    - '[strep test] request'
    - '[ST], tolerating PO, no drooling or trismus'
    - '[mild odynophagia], afebrile, voice normal'
    - '[laryngitis] post URI, airway patent, no stridor'
    - '[tonsils red], uvula midline, well appearing'
    - '[viral pharyngitis]'
    - '[scratchy throat]'
    - '[tonsilloliths]'
    - '[dysphonia]'
    - '[throat irritation]'
    - '[nasopharyngitis]'
    - '[simple tonsillitis]'
    - '[sore throat], Centor 1, eating well'
    - '[pharyngeal erythema], no exudate'
    - '[throat swab] wanted, GAS contact'
    - '[voice strain], singer, breathing comfortably'
    - '[URTI], [throat discomfort], FeverPAIN low'
    - '[rapid strep positive], hydrated, needs script'
    - '[cobblestoning], [itchy pharynx], seasonal'
    - '[voice loss] after cold, swallowing freely'
    - '[throat pain], mild'
    - '[scratchy throat], eating and drinking, no SOB'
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
    - my [tonsils are massive] and I [can't eat], but I breathe easily
    - he has a [terrible sore throat] with [fever] and has hardly had fluids
    - I can [barely open my mouth] and one [tonsil is throbbing], no breathing trouble
    - his [uvula is pushed over] by a [swollen tonsil], he's swallowing saliva
    - it's the [worst sore throat] of my life and I [can't manage soup]
    - he has an [abscess on his tonsil] and is breathing quietly
    - I have [mono] and my [pee is dark] because drinking hurts so much
    - he [cries with each swallow] and has a [raging temperature]
    - my second course of antibiotics hasn't touched this [awful throat infection]
    - his tonsils have a [thick grey coating] and he's [shivering]
    - I've a [chicken bone scratching] low in my throat, talking and breathing normally
    - he has [rancid breath], [huge neck glands] and [agonising swallowing]
    - the walk-in says my [tonsillitis] needs a [drip and steroids]
    - his [left tonsil] is double the right and he has [earache] and [fever]
    - I haven't eaten for three days with this [excruciating throat]
    - he has [pus-filled tonsils] and [vomits his antibiotics]
    - the [roof of my mouth] is [swollen on one side] by the tonsil
    - his [strep is getting worse] and he is [weak and dry]
    - my tonsils are like [golf balls] and even [water hurts], airway feels clear
    - he's had a [quinsy] before and the same [one-sided agony] is back
    - since my tonsillectomy the [pain is uncontrolled] and I'm [barely sipping], no blood
    - he is [bedridden] with [septic tonsils] but alert and not drooling
    - swallowing feels like [broken glass] and it's much worse on the left, I've had half a cup of tea all day but my breathing's clear
    - he sounds like he has a hot potato in his mouth and [can't open wide], he's [feverish] but getting water down and breathing quietly
    - I shone my phone torch in and both tonsils are [covered in pus], I'm [shivery] and haven't managed food for two days
    - since three days he is having [severe throat pain] going to the ear with [high fever], only liquids he can take, no breathing difficulty
    - I'm on day three of penicillin for strep and [one side is bulging] more than before, I can swallow spit but it makes me cry
    - his [neck glands are huge] and his breath is foul, he [winces at every sip] and has stayed in bed, no drooling or noisy breathing
    - my throat have [big white balls] and [very strong pain], tablets are difficult to pass and I have fever, air goes normal
    - I've had sore throats before but this one's a beast, the [dangly bit] is [pushed sideways] and even ice lollies hurt, airway feels fine
    - my [severe sore throat] and [fever] have stopped me eating or drinking much
    - he has a [badly swollen tonsil] and [struggles to drink], but breathes easily
  brief:
    - I have [severe tonsillitis]
    - he has [bad tonsillitis], [high fever]
    - '[tonsil abscess]'
    - my [throat's so sore], [barely drinking]
    - he has [one huge tonsil], [fever]
    - '[severe sore throat], [high fever]'
    - I have [tonsillitis], [can barely drink]
    - his [tonsils are huge], [high fever]
  clinical:
    - ?[peritonsillar abscess]
    - '[quinsy]'
    - '[severe tonsillitis]'
    - '[fish bone] throat'
    - '[unilateral throat pain], [mild trismus], airway patent'
    - '[exudative tonsils], [febrile], [poor PO], needs IV fluids'
    - mono with [severe odynophagia], handling secretions
    - '[worsening pharyngitis] on abx, [neck nodes], no stridor'
    - '[peritonsillar cellulitis]'
    - '[tonsillar abscess]'
    - '[exudative tonsillitis], [dehydration]'
    - '[severe pharyngitis]'
    - '[PTA], airway patent'
    - '[infectious mononucleosis], [dysphagia]'
    - '[suppurative tonsillitis]'
    - '[throat FB sensation], bone'
    - '[uvular deviation], no resp distress'
    - '[follicular tonsillitis], [not tolerating fluids]'
    - '[post tonsillectomy pain], [poor intake], dry fossae'
    - '[soft palate bulge], needs aspiration'
    - '[strep], failed outpatient therapy, [high fever]'
    - EBV, [grade 3 tonsils], needs dexamethasone
    - '[asymmetric tonsils], [referred otalgia], [febrile]'
    - '[recurrent quinsy], ENT review today'
    - r/o [PTA]
    - '[tonsillar swelling] L, [fever], [dehydrated], no resp distress'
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
    - my sore throat has got so swollen that I [can't breathe] properly
    - he has tonsillitis and his [lips are turning blue]
    - my [tonsils are touching] and I'm [gasping] through the gap
    - he has a [fever] and [can't swallow], with [drool soaking] his shirt
    - this strep has [swollen my airway] and I'm [suffocating]
    - he has a bad throat and [refuses to lie down], [heaving for breath]
    - my [quinsy] has grown and is [blocking my windpipe]
    - he talks with a [hot potato voice] and [crows] when he inhales
    - I have mono and keep [waking up choking], with [air barely passing]
    - he's unvaccinated with a [grey membrane] in his throat and [laboured breathing]
    - my infected [throat is swelling shut] by the minute
    - he's [feverish], propped on his hands with his [tongue out], [straining for air]
    - I'm [gurgling] on my own spit and my throat infection is [choking me]
    - his throat hurt this morning and now his [neck sucks in] each breath
    - only a sore throat, I thought, but I'm [wheezing from the neck] and [dribbling]
    - he [can't speak] or swallow and has a [harsh grating breath] and [fever]
    - the scan found [pus behind my throat] [squeezing the airway]
    - he [snores wide awake] from his swollen tonsils and is [getting drowsy]
    - my throat's so infected it's like [breathing through a pinhole]
    - he holds his [head tipped back] to breathe and is [burning up]
    - I'm [panicking for air] and [saliva runs out] since my tonsils flared
    - his throat [abscess burst] and he's [choking on pus]
    - he had tonsillitis this morning and now there's a [harsh squeal] each time he breathes in and [spit pouring] down his chin
    - my sore throat has got so swollen I'm [spitting into a cup] and when I lie back the [air cuts off]
    - he's sitting very still and good with his fever, chin stuck out, [dribbling], just a [crowing noise] with every breath
    - he is having throat infection and now [cannot swallow saliva], voice is muffled and he is [struggling for air], please do something
    - I thought it was just strep but it's like [breathing through a straw] now and my [neck is ballooning], I'm so scared
    - it's probably only a bad throat, though my [voice has gone thick], water comes straight back and it's getting [hard to inhale]
    - he has fever and big throat pain, now he [cannot open mouth] and makes [loud whistle breathing], he refuses to lie
    - I hate to bother anyone over tonsils, but the swelling has [nearly shut my throat] and I must [sit forward to breathe]
    - his [throat has swollen] so much that he is [drooling] and [crowing] with each breath
    - with this bad throat I [cannot swallow at all] and it is [hard to breathe]
  brief:
    - I have a [sore throat], [can't breathe]
    - he's [drooling] and [struggling to breathe]
    - '[throat infection], [can''t breathe]'
    - my [infected throat] is [closing up]
    - he has [tonsillitis], [can't swallow spit]
    - fever, [drooling], [noisy breathing]
    - my [tonsils] are [blocking my breathing]
    - his [throat is swollen], he's [gasping]
  clinical:
    - ?[epiglottitis]
    - '[stridor], [drooling]'
    - '[threatened airway]'
    - '[retropharyngeal abscess]'
    - sore throat, [tripoding], [muffled voice], [pooling secretions]
    - PTA with [airway compromise], ENT paged
    - '[deep neck infection], [stridulous], cannot lie flat'
    - '[kissing tonsils], [resp distress], febrile, toxic'
    - '[acute supraglottitis]'
    - '[obstructive tonsillitis]'
    - '[parapharyngeal abscess], [dyspnea]'
    - '[diphtheria], [bull neck]'
    - '[sore throat], [stridor]'
    - '[RPA], [drooling]'
    - '[pharyngeal edema], [hypoxia]'
    - '[epiglottic abscess]'
    - '[thumbprint sign], [sniffing position]'
    - quinsy, [stertor], [desaturating]
    - EBV with [tonsillar airway obstruction]
    - febrile, [not managing secretions], anaesthetics called
    - pharyngitis, [suprasternal retractions], [air hunger]
    - '[prevertebral swelling], [noisy breathing], [torticollis]'
    - '[Lemierre syndrome], [septic], [neck swelling]'
    - '[cherry red epiglottis], difficult airway cart'
    - '[supraglottitis], [stridor]'
    - '[throat swelling], [unable to swallow saliva], [labored breathing]'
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
    - my [ear hurts a little] but I feel fine otherwise
    - he has a [sore ear] and is playing as normal
    - there's a [slight throb] in my ear since my cold
    - he [holds his ear] now and then, no temperature
    - my [ear feels full] and [achy] after driving through the mountains
    - his [ear stings] a bit after surfing
    - the cold wind gave me a [niggling earache]
    - he has a [small pimple] just inside his ear that's tender
    - my earplugs have left my [ear canal irritated]
    - his [ear pain] went with calpol and he slept through
    - it's [a bit tender] when I pull my earlobe, no swelling
    - he has [glue ear] and says it [feels uncomfortable] today
    - my [ears crackle] and [pinch] when I swallow
    - he has [flaky itchy ears] that are slightly sore
    - my [lughole is killing me], though one advil fixes it
    - his grommet ear is [a little runny] and he's cheerful
    - I get [brief jabs] in my right ear and hear normally
    - he complains of [ear discomfort] lying on that side, nothing else
    - I think I've a [minor ear infection] and want someone to look
    - the nurse saw a [pink eardrum] but he's eating and laughing
    - a warm compress settles the [soreness in my ear]
    - he [pokes at his ear] after pool lessons and says it's [ouchy]
    - my [left ear aches] a little since the flight home, one paracetamol sorts it and I've been at work as usual
    - he mentioned his [ear hurts a bit] on the way to the park, then forgot about it and ate a huge lunch
    - I'm probably being paranoid about going deaf, but I've a [slight twinge] in [one ear] after a sniffle and my hearing is perfect
    - he is having [light ear pain] since yesterday after head bath, no fever or discharge, and he slept well the whole night
    - wearing earbuds all week has left my [ear kind of tender], it only bugs me when I lie on that side
    - his [ear is niggling] and I'm anxious as he had a burst eardrum years ago, but there's no swelling, leaking or temperature
    - I've got a [dull ache] and some [popping] in my right ear at the tail end of a cold, nothing that keeps me awake
    - he says his [sore ear] is killing him whenever there are chores, but he's laughing at videos and hasn't needed any medicine
    - he has a [niggling ear pain] and is in good spirits
    - my right [ear aches] a bit and feels [full], no dizziness
  brief:
    - my [ear hurts]
    - he has an [earache]
    - '[mild earache]'
    - I have a [sore ear]
    - his [ear hurts a bit]
    - '[slight ear pain]'
    - got a bit of [earache]
    - he has a [mild ear infection]
  clinical:
    - '[earache]'
    - '[otalgia]'
    - '[otitis externa]'
    - '[ear pain], mild'
    - R [ear pain] post URI, afebrile, well
    - ?[AOM], no mastoid tenderness, comfortable
    - '[itchy ear canal], [scant discharge] after swimming'
    - '[ear pressure] since flying, hearing intact'
    - '[otitis media], mild'
    - '[swimmer''s ear]'
    - '[eustachian tube dysfunction]'
    - '[ear discomfort]'
    - '[ear tugging]'
    - '[serous otitis]'
    - '[aural pruritus]'
    - '[OME], [dull TM], systemically well'
    - '[mild OE], canal patent, drops needed'
    - '[airplane ear], drum intact'
    - '[acute otitis media], uncomplicated, no fever'
    - '[tragal tenderness], minimal, nondiabetic'
    - '[middle ear effusion], [slight ache]'
    - '[ear canal eczema], sore from scratching'
    - '[bilateral earache], controlled with paracetamol'
    - '[sore ear]'
    - L [ear discomfort], relieved by ibuprofen, no fever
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
    - his [ear is sticking out] with a [boggy lump] behind it
    - my [hearing cut out] on the right this morning, just like that
    - he is [screaming with ear pain] and has a [high temperature]
    - my [eardrum ruptured] when I was slapped and I [can hardly hear]
    - he has [foul green discharge] from his ear and [fever] despite drops
    - a [cockroach crawled] into my ear and it's [scratching painfully]
    - his ear has [filled with blood] like a cushion after wrestling
    - I have [blisters in my ear] with [burning pain] and [vertigo]
    - he jabbed a [pencil deep] in his ear and [blood came out]
    - my [ear is twice] its size, [red and hot], and I'm [shivery]
    - the doctor thinks his infection has reached the [mastoid bone], he's alert
    - a firecracker went off nearby and my [ear went dead]
    - he's on immune suppressants and has an [unbearable earache] that's [draining]
    - my [ear pain is excruciating] and drops [won't go in] for swelling
    - his cochlear implant site is [swollen] and [weeping pus]
    - I put the phone to my left ear and [heard nothing], fine yesterday
    - he has an [abscess] in front of his ear and [chills]
    - after ear surgery I have [worsening pain] and [smelly leakage]
    - his [ear infection is spreading] onto his scalp and neck skin
    - my earache has made me [off balance] and [nauseous] and [half deaf]
    - he's on his third antibiotic and the [ear agony] is [getting worse]
    - a welding spark [burned my eardrum] and [sound is distorted]
    - he's had earache all week and today the [bone behind it] is [puffy and tender], he's warm but quite alert
    - I picked up the phone this morning and realised my [left ear hears nothing], there's just a hiss, and I've had no cold
    - I am diabetic and my [ear is discharging pus] with [deep pain] that stops me sleeping, five days of drops have not helped
    - his [ear is sticking out] more than the other one and the skin at the back is [red and boggy], despite the amoxicillin
    - I slipped with a cotton bud and now there's [blood from my ear], [muffled hearing] and I feel slightly off balance
    - my cartilage piercing got infected and the [whole ear is swollen], hot and throbbing, with the [redness creeping] onto my cheek
    - he [lost hearing suddenly] on right side yesterday at lunch, pharmacy looked and says no wax, he walks and speaks normal
    - he's three days into antibiotics and the [ear pain is worse], with [smelly gunk] on the pillow and a [fever] that keeps returning
    - he is [feverish] with [bad ear pain] and a [tender lump] behind the ear
    - my [hearing dropped] all at once on the right and the [ear aches badly]
  brief:
    - I'm [suddenly deaf] in one ear
    - he has [severe earache], [high fever]
    - '[painful red swelling] [behind the ear]'
    - I have [severe ear pain]
    - his [ear infection] is [spreading]
    - '[sudden hearing loss]'
    - my [ear's leaking pus], [high fever]
    - he [suddenly lost his hearing]
  clinical:
    - ?[mastoiditis]
    - '[sudden hearing loss]'
    - '[severe otalgia], [fever]'
    - '[perichondritis]'
    - '[postauricular swelling], [pinna protruding], alert'
    - diabetic, [purulent otorrhea], [deep ear pain]
    - '[traumatic TM perf], [bleeding], [reduced hearing]'
    - '[SSNHL] R, canal clear, no neuro signs'
    - '[acute mastoiditis]'
    - '[malignant otitis externa]'
    - '[auricular hematoma]'
    - '[sudden sensorineural deafness]'
    - '[ruptured eardrum], [bloody otorrhea]'
    - '[pinna cellulitis]'
    - '[Ramsay Hunt]'
    - '[insect in ear], painful'
    - '[mastoid tenderness], [febrile], no meningism'
    - '[AOM] with [labyrinthitis], [vomiting]'
    - '[severe OE], [canal occluded], needs wick'
    - '[infected cholesteatoma], [increasing pain]'
    - '[acoustic trauma], [acute unilateral deafness]'
    - '[auricular abscess] post piercing, for drainage'
    - '[suppurative otitis], failed antibiotics, [pyrexial]'
    - '[ear barotrauma], [hemotympanum], [dizzy]'
    - '[mastoid tenderness], [febrile]'
    - '[worsening ear infection] on abx, [canal occluded], [cellulitis]'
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
    - my [ears are full] of wax and need flushing out
    - he keeps [saying pardon] and has done for a couple of years
    - I pushed [wax deeper] with a q-tip and it feels [stuffed up]
    - his [hearing has faded] slowly since working in the factory
    - my [ears are bunged up] again and I'd like [microsuction]
    - he needs [new batteries] and tubing for his hearing aids
    - I've had [buzzing in my ears] since my band days
    - he [misses the doorbell] more and more as the years pass
    - there's [brown gunk] on my earplugs and sounds are a bit dull
    - he thinks [everyone mumbles] nowadays and wants an audiogram
    - my [ear feels like cotton] is in it, as usual with wax
    - he has been [partly deaf] since birth and wants a review
    - I've relied on [subtitles] for ages and should get tested
    - his carer noticed a [hard plug] of wax, no pain
    - debrox hasn't shifted the [blockage in my ear]
    - he has a [constant hiss] in both ears, unchanged for a decade
    - I [struggle with high voices] and it's crept up gradually
    - he wants his [ears cleaned out] before new moulds are made
    - my [own voice echoes] when the wax builds up
    - he [failed a hearing screen] at work and feels fine
    - I make [too much earwax] and want to know how to prevent it
    - he has been [a bit mutton] for years and [lip reads] a lot
    - everything has sounded [a bit muffled] for months and the olive oil drops only bring out [brown gunk], there's no pain
    - he's been saying pardon for a couple of years now and [can't follow chat] in a noisy pub, he has finally agreed to get checked
    - I am having [wax accumulation] in both ears like every year, kindly give an appointment for cleaning, no discharge or giddiness
    - I'm scared I'm going stone deaf, my [hearing has dulled] slowly over five years on both sides, though I manage the phone fine
    - his [hearing aids whistle] and the audiologist says he needs the [wax cleared] before his next fitting, he's otherwise in good form
    - I've been poking around with Q-tips for weeks and my [ears feel plugged] after every shower, doesn't hurt, just bugs me
    - I worked many years in loud factory and slowly I [hear less good] the high voices, I would like to make a test
    - he worries his [bunged up ear] is a tumour, but the pharmacist looked in and saw only [earwax], and he has no dizziness or headache
    - need the [wax] flushed out because my [ear feels stuffed]
    - his [hearing has slowly faded] in both ears and he is ready to try aids
  brief:
    - I have [earwax]
    - he needs a [hearing test]
    - '[blocked ears]'
    - my [ears need cleaning]
    - his [hearing aid] needs checking
    - '[ear wax removal]'
    - I want my [hearing checked]
    - his [ears] are [full of wax]
  clinical:
    - '[cerumen impaction]'
    - '[blocked ear]'
    - '[chronic tinnitus]'
    - '[ear irrigation] request'
    - '[gradual hearing loss] bilat, wants audiology referral'
    - '[ear fullness], [wax] visible, painless'
    - '[hearing aid problem], no pain or discharge'
    - '[muffled hearing], recurrent wax, drops tried'
    - '[impacted wax]'
    - '[presbycusis]'
    - '[audiogram] request'
    - '[hard of hearing], longstanding'
    - '[ear lavage]'
    - '[plugged ears]'
    - '[ceruminosis]'
    - '[noise induced hearing loss], stable for years'
    - '[bilateral tinnitus], nonpulsatile, longstanding'
    - '[occluding cerumen] AU, for microsuction'
    - '[hearing aid fitting], earmold review'
    - '[HOH], slowly progressive, no vertigo'
    - '[ear syringing], softened with oil'
    - '[chronic SNHL], annual check'
    - '[conductive loss] from wax, no otalgia'
    - '[earwax]'
    - '[plugged ears], no vertigo, here for microsuction'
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
    - my [nose is bunged up] and my [forehead feels heavy]
    - his [nose bled briefly] after a sneeze and has dried up
    - I think I have a [sinus infection], just [stuffiness] and no fever
    - he woke with a [spot of blood] on the pillow from his nose
    - my [face aches] a little when I bend over with this cold
    - he's blowing out [green snot] but is going to work
    - I had a [bloody nose] for two minutes and it's over
    - he has [nasal polyps] and wants more steroid spray
    - the neti pot isn't clearing my [clogged sinuses]
    - he has [bloody boogers] in the dry weather
    - I'm [all congested] and [sound nasal], otherwise okay
    - his [deviated septum] makes one side stuffy at night
    - I've been using afrin for weeks and my [nose stays plugged]
    - he had a [trickle] from one nostril that a tissue stopped
    - there's [mild pressure] behind my nose and my [top teeth ache]
    - his [nose runs constantly] with [catarrh] every spring
    - I have a [scab in my nostril] that bleeds a speck when knocked
    - he gets [quick nosebleeds] in hot weather that end on their own
    - steam inhalation eases my [sinus headache] and I feel well
    - his [nasal passages are swollen] from dust allergy
    - my head's full of concrete with this [blocked nose], no temperature
    - he had a [one-off nosebleed] at altitude, gone within five minutes
    - my [face feels full] when I bend to tie my laces and one [nostril is plugged], steam helps for an hour or so
    - he picked his nose in the car and it [trickled blood] for two minutes, one tissue did the job and he's carried on as usual
    - my pillow looked like a crime scene to me, but really it was a few drops from a [brief nosebleed] that stopped by itself
    - every monsoon I am getting [nose block] and [heaviness near cheekbones], no fever and I am doing all my regular work
    - he's been [congested] since they turned the furnace on, with some [drip down his throat], and the saline rinse only half works
    - when I blow the nose strongly there is [thin line of blood] on the paper, air in my flat is very dry, I feel well
    - I worried the [dull pressure] by my nose meant a tumour, but it comes each hay fever season and clears with a spray, eyesight normal
    - his [nose bled] a teaspoonful in the heat and gave me such a fright, it dried up with a pinch and he never banged it
    - had a [brief nosebleed] this morning, it is over and I take no blood thinners
    - he is [bunged up] with [sinus pressure] when he bends over
  brief:
    - my [nose is blocked]
    - he has a [stuffy nose]
    - '[blocked sinuses]'
    - I had a [small nosebleed]
    - his [nosebleed has stopped]
    - I'm all [congested]
    - he had a [little nosebleed] earlier
  clinical:
    - '[sinus congestion]'
    - '[sinusitis]'
    - '[epistaxis], resolved'
    - '[postnasal drip]'
    - '[facial pressure], [nasal discharge], afebrile, no swelling'
    - '[minor nosebleed], stopped with pressure, no anticoagulants'
    - '[chronic rhinitis], known polyps, wants spray'
    - '[recurrent brief epistaxis], dry mucosa, no active bleeding'
    - '[nasal congestion]'
    - '[rhinosinusitis]'
    - '[stuffy nose]'
    - '[self-limited nosebleed]'
    - '[nasal polyps]'
    - '[nasal crusting]'
    - '[maxillary tenderness], mild, no periorbital signs'
    - '[anterior epistaxis] ceased, dry on arrival'
    - '[rhinitis medicamentosa], decongestant overuse'
    - '[deviated septum], [chronic nasal obstruction]'
    - '[blood tinged nasal mucus], digital trauma'
    - '[viral sinusitis], day 4, well'
    - '[catarrh], [hyposmia], saline advised'
    - '[Little''s area scab], bleeding settled'
    - '[sinus pressure]'
    - '[small nosebleed] earlier, self-limited, feels well'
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
    - '[blood is seeping] round the packing they put in my nose'
    - he has tried ice and pressure and his nostril is [still dripping blood]
    - my [nosebleed] has soaked several tissues and is [still going], breathing is fine
    - he is on [apixaban] and has a [slow nosebleed], his colour is good
    - had sinus surgery and there is a [constant bloody drip] from my nose
    - he has [high blood pressure] and a [nosebleed that persists], he is chatting away
    - cannot get this [bloody nose] to stop and I am passing [small clots]
    - his nose was cauterised and has [started bleeding again] steadily
    - my [nose won't stop bleeding] and it's been forty minutes, I feel okay
    - his [nose has bled] on and off all morning, he isn't pale
    - I've leaned forward and squeezed but the [blood keeps dripping]
    - he has [stuffed his nostril] with cotton wool and it [soaks through] slowly
    - I'm on xarelto and my [nosebleed] has lasted an hour, no dizziness
    - his [nosebleed restarted] as soon as he stood up, third time tonight
    - afrin and a nose clip haven't stopped my [nose bleeding]
    - he takes aspirin and plavix and has an [ongoing nosebleed]
    - I blew out a clot and the [bleeding came back] and continues
    - his care home [can't stem] a [moderate nosebleed], he is alert
    - my left [nostril is running red] despite frozen peas on my neck
    - he bumped his nose and it's [still bleeding] an hour later
    - since my septoplasty I keep [changing bloody gauze], not lightheaded
    - his home oxygen dried his nose and it [bleeds continuously], a slow dribble
    - I have HHT and this [nosebleed is outlasting] my usual ones
    - he has low platelets and a [light nosebleed] that [won't clot]
    - my [nasal pack fell out] and it's [leaking blood] again
    - he's been over the sink for ages with a [stubborn nosebleed], talking normally
    - the pharmacist says my [prolonged nosebleed] needs packing today
    - he is on coumadin and his [nose is oozing] without letting up
    - I've used a box of kleenex on this [endless nosebleed] but feel steady
    - his [nose started bleeding] in the night and [hasn't let up], no choking
    - I blew my nose during the news and it's been [dripping blood] for [forty minutes], frozen peas haven't helped but I feel alright
    - he's been leaning over the basin pinching like you're meant to and his [nostril is still running] red, he's alert and grumbling
    - my [nose started bleeding] at work and I've used most of a toilet roll, it slows down then [starts right back up]
    - he is having [bleeding from nose] since nearly one hour, slow but [not stopping] with ice, no giddiness as such
    - I've had [three long nosebleeds] since lunch and this one [won't clot], it's a trickle rather than a flood and I'm steady on my feet
    - he stuffed cotton up there and sprayed Afrin, but his [bloody nose] just [keeps soaking through], his color's okay
    - '[blood from my nose] goes drop by drop already [fifty minutes], I pressed two times long and head is not turning'
    - I can taste it down my throat and my [nose is still leaking] [blood] after two proper goes at squeezing, otherwise I'm well
    - been holding my nose for ages and it [carries on bleeding], otherwise I feel okay
    - he has an [ongoing nosebleed] from one side and is sitting up and alert
  brief:
    - my [nosebleed won't stop]
    - his [nose keeps bleeding]
    - '[nosebleed] for [an hour]'
    - I [can't stop] this [nosebleed]
    - his [nose won't stop bleeding]
    - '[nose still bleeding] despite pinching'
    - my [nose] has [bled for ages]
    - he has a [nosebleed] that [won't stop]
  clinical:
    - '[epistaxis]'
    - '[persistent nosebleed]'
    - '[epistaxis] on [warfarin]'
    - '[nasal rebleed]'
    - '[active anterior epistaxis], clamp on, vitals stable'
    - '[nosebleed] despite pressure, airway clear, no dizziness'
    - '[oozing] around nasal pack, on DOAC'
    - '[recurrent epistaxis] x4 today, needs cautery'
    - '[ongoing epistaxis]'
    - '[nosebleed], active'
    - '[prolonged epistaxis]'
    - '[nose bleeding]'
    - '[refractory anterior bleed]'
    - '[epistaxis], anticoagulated, stable'
    - '[unilateral epistaxis], continuing'
    - '[postoperative nasal bleeding]'
    - '[epistaxis] x45 min, failed oxymetazoline'
    - '[Kiesselbach bleed], needs silver nitrate'
    - '[steady trickle] L nare, on Eliquis'
    - '[nosebleed], for Rapid Rhino, normotensive'
    - HHT, [persistent nasal ooze], well perfused
    - '[epistaxis] on DAPT, first aid unsuccessful'
    - '[rebleed post cautery], TXA applied'
    - '[intermittent nosebleeds] all day, INR pending'
    - '[ongoing epistaxis], stable'
    - L nare [bleeding steadily], failed first aid, alert
  extras: [metallic taste, blocked nose, mild nausea, worry, mild headache]

- name: heavy bleeding from the nose or throat
  level: EMERGENCY
  system: ent
  ages: [8, 90]
  onset: minutes
  vitals: [tachycardia, hypotension]
  lay:
    - '[blood is pouring] from both nostrils and I am [about to pass out]'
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
    - my [nose is pouring blood] and I feel [weak and faint]
    - he has [lost pints] from a nosebleed and looks [grey]
    - there's [blood streaming] from my nose and mouth together and I [can't breathe]
    - he had his adenoids out and is [throwing up blood]
    - I woke after tonsil surgery with a [mouthful of blood]
    - his [nose is spurting] in pulses and nothing slows it
    - my throat cancer has started [bleeding heavily]
    - he [collapsed] in a [pool of blood] from his nose
    - I'm swallowing [huge clots] from this nosebleed and [seeing stars]
    - his [nosebleed is flooding] through the balloon they put in and he's [clammy]
    - I'm on warfarin with a [nose haemorrhage] that has [filled a jug]
    - he is [gurgling blood] from the back of his throat
    - it's just a nosebleed, but my [clothes are drenched] and I [blacked out]
    - he fell with a stick in his mouth and his [throat is gushing]
    - since sinus surgery [blood is hosing] out and I'm [shaky and cold]
    - he's [confused] and [ghostly pale] after hours of [heavy nose bleeding]
    - I see [bright red dripping] from where my tonsil was removed
    - he has haemophilia and his [nose is running] like a faucet with blood
    - my [nosebleed] is so heavy that I'm [breathless] with [chest pain]
    - he's [inhaling blood] from his nose and [spluttering for air]
    - the stitches from my palate operation burst and [blood fills my throat]
    - his nose has [bled buckets] and his [pulse is feeble]
    - I've pinched my nose for forty minutes and it's still [running like a tap], I've filled a mixing bowl and the [room is spinning]
    - he's on warfarin and his [nosebleed] has [soaked three towels], he's gone grey and clammy and is gagging on it
    - sorry to trouble you, my tonsils were removed last week and my [mouth keeps filling] with [bright red blood] every few seconds
    - '[blood is gushing] from his nose and mouth since half an hour, ice is not working and he is [becoming drowsy]'
    - he says it's only a [nosebleed], but it's been streaming for an hour, he's [vomiting clots] and he can't stand without swaying
    - after my sinus operation [so much blood] go down the throat, I am [choking] with it and it not stop
    - help, he woke up after his throat surgery with the [pillow drenched red] and he's [coughing out mouthfuls] all over the floor
    - I'm making a bit of a mess, my [nose has poured] through two kitchen rolls despite pressure and I [fainted] briefly by the sink
    - my [nose is streaming blood] with [huge clots] and I feel [cold and faint]
    - he is [bleeding heavily] from the mouth a week after [tonsil surgery]
  brief:
    - I have a [gushing nosebleed], [feel faint]
    - he's [choking on blood]
    - '[massive nosebleed], [passing out]'
    - my [throat] is [pouring blood]
    - he's [bleeding heavily] after [tonsil surgery]
    - '[tonsils out], [spitting lots of blood]'
    - I'm [choking] on my [nosebleed]
    - his [nose is gushing blood], he [collapsed]
  clinical:
    - '[post-tonsillectomy bleed]'
    - '[massive epistaxis]'
    - '[posterior epistaxis], [hypotensive]'
    - '[oropharyngeal hemorrhage]'
    - '[uncontrolled epistaxis], anticoagulated, [pale], [near syncope]'
    - POD 7 T&A, [spitting bright blood], [clots]
    - '[profuse nasal bleeding], [airway at risk], suctioning'
    - '[bleeding through bilateral packs], [tachy], [diaphoretic]'
    - '[tonsillar hemorrhage]'
    - '[torrential epistaxis]'
    - '[severe nosebleed], [syncope]'
    - '[posterior nasal haemorrhage]'
    - '[post adenoidectomy bleeding]'
    - '[pharyngeal bleeding], brisk'
    - '[carotid blowout]'
    - '[epistaxis], [hemorrhagic shock]'
    - '[secondary tonsil bleed], [clot in fossa]'
    - '[arterial epistaxis], sphenopalatine, transfusing'
    - '[exsanguinating nosebleed], EBL 1 L'
    - '[epistaxis], [aspirating], [sats dropping]'
    - oropharyngeal tumour, [sentinel bleed]
    - '[heavy epistaxis], INR 8, [lightheaded]'
    - s/p tonsillectomy, [hematemesis]
    - post FESS [major haemorrhage], [ashen]
    - '[tonsil bed hemorrhage]'
    - '[torrential nosebleed], large EBL, [lightheaded], BP dropping'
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
    - he stuck a [bean in his nose] and seems perfectly comfortable
    - he has a [piece of crayon] in his ear, no pain
    - there's a [cheerio up his nostril] and he's laughing about it
    - he put a [small toy part] in his ear and carried on playing
    - he wedged a [pom pom] up his nose during crafts
    - the [tip of a q-tip] is left in his ear
    - he has a [wad of paper] jammed in one nostril, breathing easily
    - we can see a [popcorn kernel] in his ear and he feels fine
    - he sniffed a [tic tac] into his nose and it's sitting just inside
    - he hid a [doll's shoe] up his nose, no bleeding
    - he packed [sand and gravel] into his ear at the playground
    - blowing in his mouth didn't pop the [blueberry] out of his nose
    - he has [blu tack stuck] in his ear and hears fine
    - his teacher says he inserted a [sequin] in his nostril
    - there's [something plastic] in his ear, not a magnet, and he's calm
    - he has a [sunflower seed] up his nose and is eating lunch
    - he's got a [polystyrene ball] in his ear, we're panicking, he's giggling
    - he whistles through a [pasta piece] in his nostril, no cough or distress
    - a bit of [swimming putty] broke off inside his ear
    - he rammed a [shirt button] up his nose and isn't upset
    - our tweezers can't grip the [airsoft pellet] he put in his ear
    - he has [sofa sponge] in one nostril with a little [snot]
    - he posted a bit of [crayon in his ear] during colouring time, it doesn't hurt and he's back to building towers
    - he proudly announced there's [sweetcorn up his nose], I can see it just inside and he's singing away quite happily
    - I'm in a flap because he's got [Lego in one nostril], definitely not a battery or magnet, and he's not choking or coughing
    - he has put one small [thermocol ball in ear] while playing, no pain or discharge, and he is eating properly
    - he stuffed a [wad of tissue] up his [nose] at school and blowing hasn't budged it, he isn't bothered in the slightest
    - he put little [plastic pearl in ear] yesterday, he hears good and not cries, I don't want to push it deeper
    - he scared me to death saying something's in his head, but it's a [craft pompom] sitting in his [ear] and he's giggling
    - he has a smidge of [play dough] wedged in his [left nostril], no bleeding, no smell, and he's breathing easy
    - he has a [bead in his ear] and no pain or bleeding
    - a piece of [crayon is wedged] in his nose and he is comfortable
  brief:
    - he has a [bead up his nose]
    - he put [paper in his ear]
    - '[pea up the nose]'
    - he stuck a [raisin up his nose]
    - he has a [bead in his ear]
    - '[tissue stuck in ear]'
    - he has [corn in his nostril]
    - '[small bead in nose], breathing fine'
  clinical:
    - '[nasal FB]'
    - '[FB ear]'
    - '[bead in nose]'
    - '[object in ear]'
    - '[plastic FB] R nare, no resp distress'
    - '[cotton] in L ear canal, painless, playful'
    - '[corn kernel] in nostril, visible, no choking episode'
    - '[ear foreign body], not battery or magnet, comfortable'
    - '[aural foreign body]'
    - '[FB nostril]'
    - '[bead in ear]'
    - '[intranasal object]'
    - '[retained cotton tip]'
    - '[pea in nare]'
    - '[toy in nose]'
    - '[EAC FB], inert, TM intact'
    - '[nasal foreign body], parent''s kiss unsuccessful'
    - '[eraser in canal], asymptomatic, for removal'
    - '[paper in naris], airway clear'
    - '[organic FB] nose, anterior, no bleeding'
    - '[unilateral rhinorrhoea], [sponge visible], well'
    - '[stone in ear], no discharge'
    - '[crayon fragment] L nostril, settled'
    - '[foreign body nose]'
    - '[paper in ear canal], no discharge, well'
  extras: [sneezing, runny nose, ear rubbing, fidgeting, sniffing]

- name: travel sickness
  level: ROUTINE
  system: ent
  ages: [16, 75]
  onset: none
  lay:
    - I get [car sick] on long drives
    - I need [seasickness] tablets for a cruise
    - reading on the bus makes me [queasy]
    - I always feel [sick on ferries]
    - I want patches for [motion sickness]
    - winding roads [turn my stomach]
    - I get [airsick] on small planes
    - VR games make me briefly [nauseous]
    - I feel [green] in the back seat
    - no headache, no spinning and I'm fine right now, I just get [travel sick] whenever someone else is driving
    - I thought I'd die of [seasickness] on last year's crossing, so what should I take before the next one
    - coach trips are pure hell for my [queasy stomach], yet five minutes after getting off I'm ready for chips
    - I get [vomiting sensation] in the bus on ghat roads only, please suggest a tablet for next week's journey
    - ginger sweets and wrist bands haven't helped my [car sickness] and we have a road trip coming up
    - nothing is wrong on dry land, but I get [nausea on boats] and I've been invited out fishing
    - if I sit facing backwards on the train I come over [a bit sickly] until I swap seats
    - the pills I take for [motion sickness] make me yawn all day and I'd like a kind that doesn't
    - fairground rides leave me [feeling pukey] for ten minutes and I've promised to go on them this weekend
    - I get [travel sick] on coaches
    - I've always [felt sick] on car journeys and it stops once I get out, I'd like something for my holiday
  brief:
    - I get [car sick]
    - he gets [seasick]
    - '[motion sickness]'
    - I need [travel sickness] pills
    - he gets [travel sick]
    - '[seasickness] tablets please'
    - boats make me [queasy]
    - he feels [sick on car rides]
  clinical: ['[motion sickness]', '[kinetosis], asymptomatic now', '[seasickness], requests hyoscine', '[nausea in vehicles] only, neuro normal', '[travel sickness], wants prophylaxis', '[car sickness] since childhood']

- name: itchy or popping ears
  level: ROUTINE
  system: ent
  ages: [16, 80]
  onset: days
  pain: [0, 2]
  lay:
    - my [ears itch] inside from earbuds
    - my [ears keep popping] since the flight
    - I have [water in my ear] from swimming
    - my [ear crackles] when I swallow
    - my [ear canals are flaky] and dry
    - my [ears block] on every plane
    - cheap earrings make my [earlobes itch]
    - my hearing aid makes my [ear tickle]
    - my [ear piercing] has a [tiny old bump]
    - no pain, no discharge and no dizziness, my [ears] just [click] when I yawn since that cold last month
    - this [itch in my ear] is sending me mad and I know I shouldn't keep poking it with cotton buds
    - it's like the ocean is [sloshing in my ear] after the pool, I've hopped on one leg and it's half cleared
    - I am having [itching inside ears] after head bath, hearing is normal and no liquid is coming
    - driving over the mountains left my [ears feeling full], they clear for a while if I pinch my nose and blow
    - I can hear perfectly and have no fever, there's only some [dry skin] at the opening of each ear
    - my head always feels fit to burst on landing until my [ears pop], are those special plugs worth buying
    - I wear foam plugs all shift at the factory and come home with [tickly ears], olive oil soothes them
    - years of heavy hoops have left a [stretched earring hole] and my studs droop, can it be tidied up
    - I have [itchy ears] but no pain
    - my [ears] have been [popping] on and off since I flew last week, they don't hurt and I hear fine
  brief:
    - my [ears are itchy]
    - his [ears keep popping]
    - '[itchy ears]'
    - I have [water in my ear]
    - he has an [itchy ear]
    - '[ears popping] after flying'
    - my [ear won't pop]
    - his [ears itch] a bit
  clinical: ['[eustachian tube dysfunction]', '[aural pruritus]', 'mild [ear canal eczema]', '[aural fullness] post flight, TMs intact', '[itchy ears], no discharge', '[ear popping], hearing normal']
