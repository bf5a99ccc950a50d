- name: possible cardiac chest pain
  level: EMERGENCY
  system: heart
  ages: [35, 92]
  onset: hours
  pain: [2, 8]
  lay:
    - he has [chest pain] that came on while he was sitting still
    - probably just indigestion but there is a [tightness across my chest] and my [jaw aches]
    - he keeps rubbing his breastbone and says there is a [pressure] that won't shift
    - I get a [heavy chest] after a few steps and now even when lying down
    - his [angina] is not easing after three puffs of the spray
    - sorry to be a bother, my [chest hurts] a bit and my [left arm feels heavy]
    - he had stents put in and the same [chest discomfort] is back
    - woke up with a [dull ache mid chest] that spreads into my neck
    - he says it's nothing but he had [pains in his chest] shoveling snow and went pale
    - there's a [band around my chest] that keeps coming back stronger
    - he took two nitro pills and the [pain over his heart] is still there
    - my [chest is burning], antacids do nothing and I've broken out in a [cold sweat]
    - my [chest feels tight] whenever I climb stairs and today it will not ease
    - he has had an [ache in his chest] since breakfast and looks off colour
    - there is a [squeezing] under my sternum that comes in waves
    - he had to stop walking uphill because his [chest was hurting]
    - I have a [strange fullness] in my chest and my [elbow aches]
    - he calls it trapped wind but the [chest pain] [goes to his shoulder]
    - it feels like a [brick on my breastbone] and I am [queasy]
    - he says his [ticker hurts] and he has had a bypass before
    - I have [pain] under my [left breast] with [tingling down the arm]
    - he got [chest pains] during an argument and they have not settled
    - my [throat and chest constrict] when I hurry, and now at rest
    - he took cocaine and has [pain across his chest]
    - my bra feels [suddenly too tight] with an [ache into my jaw]
    - he is chewing aspirin for a [gnawing in his chest]
    - I have a [cramp near my heart] and am [a bit puffed]
    - his [angina attacks] are [more frequent] and now wake him at night
    - I feel a [knot in my chest] that reaches between my shoulder blades
    - he has [heartburn] unlike any before, with [both arms heavy]
    - something is [pressing on my ribcage] from inside and I have blocked arteries
    - he felt a [clenching] in the [centre of his chest] carrying groceries
    - my [chest feels funny] and [uncomfortable], like before my angioplasty
    - he is diabetic with [left side chest pain] for the last half hour
    - I was carrying the bins out and it's like a [vice round my chest], I'm [dripping with sweat] and it won't let up
    - he says it's only gas, but the [chest heaviness] is going into his [left arm] and he is [sweating profusely] under the fan
    - I expect it's nothing, just a [dull pressure] behind my [breastbone] for half an hour, and I've come over rather clammy
    - he dropped the rake and is [clutching his chest], his face is [ashen] and he says there's a truck parked on him
    - I've had three sprays under my tongue and the [squeezing in my chest] is still there, creeping [up my neck]
    - no need for sirens, but I woke with a [band across my chest] and [aching in both arms], and antacids haven't shifted it
    - something is [pressing my heart] like a big stone since twenty minutes, I have [cold sweat] and want to vomit
    - his ticker's playing up bad, [crushing pain] in the middle of his chest while watching the game and he [can't get his breath]
    - '[chest presure] 20 mins not goin'
    - '[tight chest]... spreading 2 arm'
    - '[chets hurts] bad sittin still'
    - anjina spray no good [still squeezing]
    - he [heavy chest] [sick n clammy]
    - he stopped halfway up the stairs with a [tight chest] and it hasn't let up
    - I have a [squeezing chest pain] on the left that comes even at rest
  brief:
    - I have [chest pain]
    - he has [chest pain]
    - '[chest pain]'
    - my [chest hurts]
    - his [chest feels tight] and heavy
    - '[chest pressure]'
    - he's having [chest pains]
    - I've got [pain in my chest]
  clinical:
    - '[chest pain]'
    - '[CP]'
    - '[chest pressure]'
    - '[unstable angina], r/o ACS'
    - '[L sided chest discomfort]'
    - '[substernal CP] at rest, hx CAD s/p CABG'
    - '[anterior chest pain] on exertion, unrelieved by GTN'
    - c/o [chest tightness] and [jaw pain], DM, HTN, smoker
    - '[chest heaviness]'
    - '[precordial pain]'
    - '[angina pectoris], at rest'
    - '[acute coronary syndrome]'
    - '[central chest pain]'
    - '[cardiac-sounding pain]'
    - '[crescendo angina]'
    - '[chest pain], [dyspnea]'
    - '[SSCP], NTG x2, ASA given'
    - '[anginal equivalent], prior PCI'
    - '[ischaemic chest pain], known IHD'
    - '[midsternal squeezing], [nausea]'
    - '[chest ache] with [T wave inversion]'
    - '[cocaine-associated chest pain]'
    - '[epigastric pressure] radiating to jaw'
    - '[thoracic oppression], [ST depression]'
    - '[chest heaviness], cardiac hx'
    - intermittent [central chest pain], prior MI, ASA given
  extras: [nausea, clamminess, tiredness, burping, shoulder ache]

- name: heart attack
  level: EMERGENCY
  system: heart
  ages: [38, 92]
  onset: minutes
  pain: [6, 10]
  vitals: [tachycardia, hypotension]
  lay:
    - he has a [crushing pain] in his chest and is [pouring with sweat]
    - feels like someone [sitting on my chest] and it [runs down my arm]
    - he is [clutching his chest] and has gone a horrible [grey colour]
    - I think I'm having a [heart attack], it's just like the last one
    - he suddenly got [terrible chest pain] and threw up, his shirt is soaked
    - my [chest is being squeezed] in a vise and I feel like I'm going to die
    - he's [cold and clammy] with [pain behind the breastbone] going up to his teeth
    - there's a [ton of weight] on my chest and both arms are aching
    - he is diabetic and suddenly [ashen], [drenched] and sick with an [aching jaw]
    - really [bad chest pain] into my left shoulder and I [can't stop sweating]
    - he dropped the lawnmower and [grabbed his chest], it looks like a [coronary]
    - I'm sitting quietly but the [gripping in my chest] is building and I'm [dripping wet]
    - he is having a [massive coronary], please come quickly
    - an [elephant is standing] on my chest and I am [about to vomit]
    - he [doubled over] holding his chest with [sweat beading] on his face
    - my chest feels [caved in] and my [left arm is dead] and aching
    - the paramedics say his tracing shows a [heart attack]
    - I have [excruciating pain] over my heart and I am [soaked through]
    - he has his [fist on his breastbone], [pasty] and [retching]
    - a [steel belt] is [tightening round my ribs] and I am clammy
    - he woke with [agony in his chest] shooting into [neck and wrist]
    - my [chest is exploding] and the nitro has done nothing
    - he says a [truck is parked] on his chest and he [cannot breathe]
    - I was told an [artery is blocked] in my heart right now
    - he went [the colour of putty] with [intense chest pressure]
    - my heart feels [wrung out] and [cold sweat] is running down my back
    - he insists it is the curry but his [chest is crushed] and he is [perspiring]
    - there is a [red hot poker] behind my sternum and my [molars ache]
    - he got [violent chest pain] playing squash and is [sick and faint]
    - a week after my stent the [same crushing agony] is back
    - he is [moaning] and [pawing at his chest] with [bluish lips]
    - I am sure it is [the big one], my [chest is clamped] and I am terrified
    - he has [unrelenting pain] from chest to fingertips and is [wringing wet]
    - suddenly I am [sweaty], [nauseous] and [heavy in the chest] and both shoulders
    - I was shovelling the driveway when a [vice clamped my chest], I've sat for twenty minutes and it's [spreading to my jaw]
    - he's blaming the curry, but he's [ashen and sweaty] and keeps rubbing a [heaviness in his chest] that Gaviscon hasn't touched
    - he is saying it is gas only, but there is [pressure in chest] going to [left hand] and his shirt is [wet with sweat]
    - probably nothing, just a [tight band] round my chest for half an hour, with an [aching arm] and feeling rather [clammy]
    - he dropped the grocery bags and is [clutching his chest], he's [short of breath] and says he's going to die
    - I've used my spray three times and the [squeezing behind my breastbone] won't budge, I feel [sick and cold]
    - I have like [big stone on chest] since I climbed the stairs, [pain goes to neck] and both shoulders, resting does not help
    - I'd like to finish the ironing first if that's all right, but there's a [dull chest weight] that won't lift and I'm [breathless] and [dripping]
    - '[chest crushin] [sweatin buckets] help'
    - hart atack i think... [arm ded] [chest tite]
    - he grey [clutching chest] pls hurry
    - omg [elefant on chest] [jaw hurts]
    - '[chest pain] wont stop... [puking] [cold sweat]'
    - he is [sweaty] and pale with [heavy chest pain] spreading to the arm
    - a [crushing feeling] hit the center of my chest and my [jaw is throbbing]
  brief:
    - I'm having a [heart attack]
    - he's having a [heart attack]
    - '[heart attack]'
    - my [chest hurts], [left arm numb]
    - he's [clutching his chest]
    - '[crushing chest pain]'
    - I have [chest pain] and [sweating]
    - he has [severe chest pain]
  clinical:
    - '[STEMI]'
    - '[acute MI]'
    - '[crushing CP], [diaphoresis]'
    - '[ST elevation] on ECG'
    - '[NSTEMI], ongoing pain'
    - '[retrosternal pain] radiating to L arm, pale, [diaphoretic]'
    - EMS 12 lead shows [inferior infarct], cath lab activated
    - sudden [severe chest pain] w/ N/V, new [LBBB]
    - '[myocardial infarction]'
    - '[AMI]'
    - '[heart attack]'
    - '[code STEMI]'
    - '[coronary occlusion]'
    - '[anterolateral MI]'
    - '[stent thrombosis]'
    - '[coronary thrombosis]'
    - '[tombstone STE] V1-V4'
    - for [primary PCI], heparin loaded
    - '[vice-like CP], [ashen], [emesis]'
    - '[Levine sign], [profuse sweating]'
    - '[hyperacute T waves], [10/10 chest pain]'
    - '[rising troponin], [persistent CP]'
    - '[posterior infarction], [cardiogenic shock]'
    - '[OMI], thrombolysed en route'
    - suspected [myocardial infarction]
    - '[CP] rad to jaw, [clammy], no relief with NTG'
  extras: [nausea, cold sweat, sense of doom, vomiting, lightheadedness]

- name: cardiac arrest
  level: EMERGENCY
  system: heart
  ages: [16, 95]
  onset: minutes
  vitals: [hypotension, severe_hypoxia, slow_breathing]
  responsiveness: unresponsive
  lay:
    - he [collapsed] and he is [not breathing]
    - he has [no pulse] and we are doing [CPR]
    - he [dropped to the floor] and is making odd [gasping noises]
    - I found him [lifeless] in his chair with [blue lips]
    - his [heart has stopped], someone is pumping his chest
    - he [keeled over] at the gym and they [shocked him] with the defibrillator
    - I [can't find a heartbeat] and his chest isn't moving
    - he just [stopped breathing] in the middle of dinner
    - please hurry I think [he's dying], he has gone [purple and still]
    - he went down on the pitch and is getting [chest compressions]
    - they [brought him back] with mouth to mouth but he [hasn't woken]
    - he [slumped over] the wheel and [looks dead]
    - he is [unresponsive] and I [cannot feel any breath]
    - he [will not wake up] and has [no heartbeat]
    - he has [flatlined] and the crew are working on him
    - I think he has [just died], he is still warm
    - he [fell face first] and shows [no signs of life]
    - the [AED says shock advised] and he is not moving
    - he gave one [long snore], went [blue] and [stopped moving]
    - a lifeguard is [resuscitating him] by the pool
    - we are [pushing on his chest] and [breathing for him]
    - he is [out cold] and only [gulping like a fish] now and then
    - his [eyes are fixed] and staring and he [isn't breathing]
    - he [dropped dead] in the supermarket and staff are [trying to revive him]
    - I shook him in bed and he is [limp], [grey] and [pulseless]
    - he took a ball to the chest and his [heart quit]
    - they used [the paddles] and [restarted his heart] a minute ago
    - he [went stiff] then slack and his [breathing has ceased]
    - someone is giving him the [kiss of life] on the pavement
    - he [arrested] in the car on the way here
    - I feel [nothing at his neck] and his [face is navy]
    - he clutched himself, [toppled] and is [gone], help us
    - he made a [rattling sound] and now lies [motionless without breathing]
    - the dispatcher has us [counting compressions] and he is [not coming round]
    - he keeled over mowing the lawn and his [chest isn't moving], I'm shouting and shaking him and getting [nothing back]
    - he seems to have nodded off in his armchair, only he [won't wake] and I [can't see any breathing], his lips are rather blue
    - he suddenly fell down in the wedding hall, [pulse is not there] and [breath has stopped], one uncle is pressing his chest
    - oh my god he [dropped on the treadmill] and he's [turning purple], someone is fetching the defibrillator, please please hurry
    - he slumped at the table and is [out cold], just giving an [odd gasp] every so often with long silences in between
    - his [heart is not beating], I put my ear and hear nothing, he lies on kitchen floor with [no air] from the nose
    - not sure if this is the right service, he went down a minute ago and I [can't find a heartbeat], he's [completely still]
    - he may only have fainted, but he's [unresponsive] and [hasn't taken a breath] since he slid off the bench, the neighbour has started compressions
    - he [not breething] [no puls]
    - doing cpr... [nothing]... come now
    - his [hart stoped] plz plz
    - he dropped [no heartbeat] turning [blue]
    - defib on him [no breaths] hurry
    - he fell over, [turned blue] and I [can't feel a pulse]
    - he [isn't breathing] and a passer-by has started [resuscitation]
  brief:
    - he's [not breathing]
    - he has [no pulse]
    - '[cardiac arrest]'
    - his [heart stopped]
    - doing [CPR] now
    - he [collapsed], [no heartbeat]
    - he's [unconscious] and [isn't breathing]
    - '[no pulse], [not breathing]'
  clinical:
    - '[cardiac arrest]'
    - '[CPR in progress]'
    - '[pulseless], [apneic]'
    - '[OHCA]'
    - '[post arrest], [ROSC]'
    - witnessed [VF arrest], shocked x3, epi given
    - found down, [asystole] on monitor, compressions ongoing
    - '[PEA], [agonal respirations], bagged by EMS'
    - '[cardiopulmonary arrest]'
    - '[ventricular fibrillation]'
    - '[full code], [arrested]'
    - '[vital signs absent]'
    - '[sudden cardiac death], resuscitating'
    - '[unresponsive], [no pulse]'
    - '[pulseless electrical activity]'
    - '[bystander CPR], downtime 10 min'
    - '[ACLS ongoing], LUCAS applied'
    - '[pVT], [defibrillated] x2, amiodarone'
    - '[return of spontaneous circulation], comatose'
    - '[unwitnessed arrest], nonshockable rhythm'
    - '[lost output] in ambulance'
    - '[commotio cordis], AED discharged'
    - '[re-arrest], i-gel in, adrenaline given'
    - '[cardiorespiratory arrest]'
    - '[collapse], [absent pulse], bystander CPR, AED used'
  extras: [grey skin, blue lips, limp body, wide pupils, incontinence]

- name: dangerous fast heart rhythm
  level: EMERGENCY
  system: heart
  ages: [18, 92]
  onset: minutes
  vitals: [severe_tachycardia, hypotension]
  lay:
    - my [heart is racing] so fast I can't count it and I [keep nearly fainting]
    - he says his [heart is galloping] and he's gone [white and sweaty]
    - my watch says my [pulse is 180] and I'm only sitting down
    - his implanted [defibrillator fired] twice and he feels dreadful
    - I have [palpitations] that won't stop along with a [tight chest]
    - he is in [fast AF] again and is [out of breath] just talking
    - my [heart is hammering] all over the place and my [vision keeps greying]
    - he can't stand up because his [heartbeat is so rapid] and he's [woozy]
    - the [ICD in my chest] just [shocked me] and it's speeding up again
    - his [pulse is flying], you can see it in his neck, and he's [clammy]
    - my [SVT] has kicked off and bearing down isn't breaking it
    - he's quite calm but his [heart rate is 170] and it will not come down
    - my [heart] is going [a mile a minute] and I [cannot get my breath]
    - his [pulse is over 200] and he is lying on the floor
    - my [heart is beating] out of my chest nonstop and I am [about to faint]
    - he feels his [heart quivering] and is [too dizzy to stand]
    - my heart is [like a machine gun] and my [chest aches]
    - he has WPW and his [heart has taken off] and will not slow
    - my [implant keeps zapping me], three jolts so far
    - the oximeter shows his [heart at 190] while resting
    - my [heart flipped into overdrive] an hour ago and I am [seeing spots]
    - his [shirt is shaking] with [rapid beats] and he is [confused]
    - I have a [runaway heartbeat] and have [broken into a sweat]
    - he has cardiomyopathy and a [sudden racing pulse] with [faintness]
    - my [ticker is going haywire], very fast, and my [legs are giving out]
    - the monitor people rang about a [dangerous fast rhythm] happening now
    - my [chest is vibrating] at [160 beats a minute] and I feel awful
    - his [pulse is too quick] to count and he has [turned grey]
    - I tried ice water but my [heart is stuck sprinting] and I am [winded]
    - he was [kicked by his defib] and is [still palpitating]
    - my [fibrillation] is [wild and fast] and I [almost collapsed]
    - he is [gasping] with his [heart thundering] erratically
    - last time they had to shock me and the [same racing] is back, I am [lightheaded]
    - his [heart is drumming] frantically and he [keeps drifting off]
    - I was folding laundry when my [heart took off] like a machine gun, now my [chest is tight] and my vision's closing in
    - his [pulse is a blur] under my fingers and he's [blacked out] once already, sliding off the garden bench
    - I expect it'll settle, but my [ticker's been hammering] flat out for an hour and I [go faint] even lying down
    - he is having [very fast palpitation] with heavy sweating and [breathlessness], not able to speak properly or stand
    - my [defibrillator has fired] twice since dinner and my [heart's still flying], I'm woozy and too scared to move
    - he calls it a little flutter, though I can see his [chest pounding] through his shirt and he's [grey and panting]
    - my [heart runs crazy quick] and does not stop, I [fell down] in kitchen and there is pressing on the chest
    - sorry to message so late, my [heartbeat is going berserk] and I seem to have [lost consciousness] for a moment on the stairs
    - '[hart racin] gona [pass out]'
    - '[pulse 2 fast] to count [chest hurts]'
    - his [defib keeps firing] help
    - '[heart wont slow]... [going dark]'
    - '[palpatations] [cant breth] [dizy]'
    - my [heart won't slow down] and I'm [breathless] and about to pass out
    - he has a wild [racing heartbeat] and [almost blacked out]
  brief:
    - my [heart's racing], [nearly fainting]
    - his [heart's racing], he [collapsed]
    - '[racing heart] and [chest pain]'
    - my [heart's pounding], [can't breathe]
    - he's [grey] with a [racing pulse]
    - '[very fast pulse], [passing out]'
    - his [heart is racing], he's [fainting]
    - I have [palpitations], [blacking out]
  clinical:
    - '[SVT]'
    - '[AF with RVR]'
    - '[VT]'
    - '[AICD firing]'
    - '[rapid afib], [dyspnea]'
    - '[palpitations] with [presyncope], HR 170s, diaphoretic'
    - '[wide complex tachycardia] on monitor, pads placed'
    - '[atrial flutter] 2 to 1, [chest tightness], hypotensive'
    - '[supraventricular tachycardia]'
    - '[ventricular tachycardia]'
    - '[unstable tachyarrhythmia]'
    - '[PSVT], ongoing'
    - '[torsades de pointes]'
    - '[rapid atrial fibrillation]'
    - '[ICD discharge]'
    - '[sustained V-tach]'
    - '[AVNRT] 200 bpm, adenosine failed'
    - '[pre-excited AF], known WPW'
    - '[narrow complex tachy] 190, vagals ineffective'
    - '[tachydysrhythmia], [poor perfusion], for cardioversion'
    - '[broad complex rhythm], rate 180'
    - '[racing heart], [near collapse], SBP 80'
    - '[fast ventricular response], [ischaemic pain]'
    - '[runs of NSVT], [dizzy], low EF'
    - symptomatic [tachyarrhythmia]
    - sustained [tachycardia] 190, [near syncope], vagal maneuvers failed
  extras: [sweating, dizziness, weak legs, anxiety, pallor]

- name: dangerous slow heart rhythm
  level: EMERGENCY
  system: heart
  ages: [55, 96]
  onset: hours
  vitals: [bradycardia, hypotension]
  lay:
    - his [pulse is only 32] and he [keeps going faint]
    - my [heartbeat is really slow] and everything [goes dark] when I sit up
    - he has a [pacemaker that's failing] and he's grey and [dizzy]
    - I feel long [gaps between heartbeats] and I [nearly pass out] each time
    - he is [too weak to stand] and his [heart is barely ticking]
    - the monitor company rang to say my [heart keeps pausing] for six seconds
    - his doctor found [complete heart block] and called an ambulance
    - my [heart rate has dropped] into the thirties and I'm [lightheaded]
    - he is [drowsy] and cold with a [very slow pulse]
    - since the new beta blocker my [pulse is crawling] and I [collapsed] once
    - he doesn't want a fuss but his [pulse is 35] and he's [short of breath]
    - I think my [pacemaker has stopped], I keep [blacking out]
    - my watch shows [28 beats a minute] and I feel [swimmy]
    - his heart is [beating too slowly] and he is [muddled]
    - my [heart stalls] for seconds and I [slump over]
    - he has a [sluggish pulse] and [cannot stay upright]
    - I can [count three] between beats and I am [sweating and faint]
    - his [pacemaker battery is dead] and his [pulse has plunged]
    - the cuff says my [pulse is 30] and my [chest feels heavy]
    - he is on digoxin, [seeing yellow], with a [dragging heartbeat]
    - they say my [heart's wiring has failed] and I need pacing immediately
    - his [beats are far apart] and he is [ashen]
    - I have [bradycardia] and today I [fainted twice]
    - he [goes blank] and pale each time his [pulse disappears]
    - my [heart is plodding] at half its usual speed and I am [gasping]
    - he doubled his diltiazem and his [heart rate is 34]
    - my [low pulse alarm] keeps sounding and I am [too giddy to walk]
    - his [heart slows right down] and his [eyes roll back]
    - my [pacer is not firing] and the [room keeps fading]
    - the nurse could [hardly count a pulse], it was so slow, and he is [clammy]
    - my loop recorder caught my [heart stopping briefly] several times today
    - his [ticker is winding down], under forty, and he is [hard to rouse]
    - I have an [extremely low heart rate] and [nearly keeled over]
    - he has kidney failure and a [faint slow beat] with [floppy limbs]
    - he has [blacked out twice] at the breakfast table and when I feel his wrist there are [huge gaps] between beats
    - I'm sure it's only my age, but my [pulse is crawling] along and I [woke on the floor] a few minutes ago
    - his [pacemaker seems dead], his [heart's barely ticking] over and he's [ashen and clammy] in the recliner
    - his [pulse is very slow] after the new BP tablet and he is [becoming unconscious] again and again, even lying down
    - my watch keeps alarming for [low heart rate] and I [can't stay conscious] if I lift my head off the pillow, help
    - he says he's merely tired, though his [heart keeps pausing] and each time his [eyes roll back] for a moment
    - my [heart beats too rarely], one knock and long waiting, I am wet with cold sweat and [almost fainting] in the chair
    - I've got a [sluggish thud] in my chest, half its usual speed, and I'm [breathless] and [greying out] just sitting here
    - he is clammy and [faint] and his [heart beats very slowly]
    - I count a [slow pulse] of thirty and I'm [too giddy] to get up
  brief:
    - my [pulse is very slow], [fainting]
    - his [heart's very slow], he [collapsed]
    - '[slow pulse], [passing out]'
    - my [pacemaker stopped], I'm [faint]
    - he's [confused], [pulse very slow]
    - '[very slow heartbeat], [barely awake]'
    - I'm [blacking out], [heart really slow]
    - he has a [slow pulse], [keeps fainting]
  clinical:
    - '[symptomatic bradycardia]'
    - '[complete heart block]'
    - '[pacemaker malfunction], [syncope]'
    - '[CHB], pacing needed'
    - '[sinus pauses], [presyncope]'
    - '[HR 30s], dizzy, pale, atropine given en route'
    - '[3rd degree AV block] on clinic EKG'
    - '[brady] and [hypotensive], on metoprolol and digoxin'
    - '[severe bradycardia]'
    - '[Mobitz II]'
    - '[sinus arrest]'
    - '[high-grade AV block]'
    - '[Stokes-Adams attack]'
    - '[unstable bradyarrhythmia]'
    - '[ventricular standstill]'
    - '[slow pulse], [dizziness]'
    - '[sick sinus syndrome], [near syncope]'
    - '[junctional escape] 32, [lethargic]'
    - '[transcutaneous pacing] by EMS'
    - PPM [failure to capture], rate 30
    - '[slow AF] 30s, ?dig toxicity'
    - '[AV dissociation], [hypoperfused]'
    - '[trifascicular block] with [collapse]'
    - '[idioventricular rhythm] 28, [altered]'
    - '[bradycardia], [near syncope]'
    - '[Mobitz II] with [dizzy spells], rate 34'
  extras: [exhaustion, cold hands, nausea, pallor, blurry vision]

- name: acute heart failure
  level: EMERGENCY
  system: heart
  ages: [52, 96]
  onset: hours
  vitals: [tachypnea, low_oxygen, tachycardia, hypertension]
  lay:
    - he [woke up gasping] and is coughing [pink froth]
    - I [can't breathe lying down] and even upright I'm [fighting for air]
    - he has heart failure and his [chest is bubbling] with every breath
    - it feels like [I'm drowning] from the inside and my legs are huge
    - he ran out of water pills and now he's [breathless at rest]
    - my [lungs are filling up] again and I [can't finish a sentence]
    - he is bolt upright at the open window, [gurgling] and [panting]
    - I've put on ten pounds of fluid and [can't catch my breath] in the chair
    - his weak heart is playing up, he's [struggling to breathe] and his [lips are dusky]
    - I'm propped on four pillows and still [suffocating], with [foamy spit]
    - he has [fluid on the lungs] and is [puffing hard] without moving
    - my ankles ballooned and now I'm [badly short of breath] doing nothing
    - he is [rattling] and [heaving for breath] with his legs swollen tight
    - I have [water on my lungs] and [cannot get enough air]
    - he sat up all night [gasping], his heart is congested again
    - my [CHF has flared] and I can [only speak in words]
    - he is [frothing at the mouth] and [breathing very fast]
    - I [smother] the moment I recline and am [winded sitting still]
    - his [breathing sounds wet] and he is [grey and sweating]
    - after a salty dinner my [chest has flooded] and I am [panting]
    - he has an enlarged heart and his [oxygen is down] to 82
    - I am [coughing up bubbles] tinged with blood and [starved of air]
    - he sounds like a [boiling kettle] inside and is [labouring to breathe]
    - my leaky valve has worsened and I am [puffed at rest]
    - he is [hunched on the bedside], [wheezing] and [waterlogged]
    - I skipped dialysis and the [fluid is choking me]
    - he is [swollen to the waist] and now [too breathless to talk]
    - my [lungs crackle] and I am [turning blue] despite extra diuretics
    - he has cardiomyopathy and suddenly [cannot get his wind]
    - I jolted awake [unable to breathe] and it is [not easing] upright
    - his nurse says his [heart is failing] and his [lungs are soaked]
    - it is like [breathing underwater] and my heart only pumps twenty percent
    - he says not to worry but he is [spluttering foam] and [gulping air]
    - my feet are like balloons and I am [desperate for breath]
    - he's hanging out of the bedroom window [gulping for air], drenched in sweat, and his [chest is bubbling] like a kettle
    - I skipped my water pills for a wedding and now it feels like I'm [drowning] in my chair, I can [only say two words]
    - I hate to ring at night, but with my weak heart I [can't get my breath] even propped up and there's some [pinkish foam] when I cough
    - he is a heart patient and suddenly [breathing very fast] with [gurgling sound], he cannot lie down and body is cold and wet
    - he insists a cup of tea will fix it, but his legs are huge, his [lips are dusky] and he's [too breathless to speak]
    - my heart is weak and tonight [water in the lungs] I think, I sit on bed edge and [air not come], please fast
    - his ankles have been swelling all week and now he's [suffocating] in the recliner with [frothy spit] running down his chin
    - I'm sure it'll pass, but I've been bolt upright for an hour [rattling and wheezing], clammy and [struggling for each breath], and I have a bad heart valve
    - '[drownin] lying down [pink foam]'
    - his [chest bubbling] [cant breathe]
    - hart failure [gaspin] legs huge
    - woke [no air]... [coughing froth]
    - he [lungs fillin up] [grey] swetty
    - he is swollen to the thighs and [gasping] with a [wet rattly chest]
    - my heart failure has flared and I [can't get air] even sitting up
  brief:
    - I [can't breathe] lying down
    - he's coughing [pink froth]
    - '[heart failure], [can''t breathe]'
    - I'm [gasping], [lungs filling up]
    - he woke up [gasping for air]
    - '[swollen legs], [struggling to breathe]'
    - his [lungs are bubbling], [can't breathe]
    - I have [heart failure], [fighting for breath]
  clinical:
    - '[pulmonary edema]'
    - '[CHF exacerbation], [SOB]'
    - '[acute LVF]'
    - '[ADHF], [hypoxia]'
    - '[orthopnea], [resp distress]'
    - '[dyspnea at rest], [bilat crackles], JVD, missed Lasix'
    - '[flash pulmonary oedema], on CPAP by EMS'
    - missed dialysis x2, [fluid overload], [SOB]
    - '[acute decompensated heart failure]'
    - '[APO]'
    - '[cardiogenic pulmonary oedema]'
    - '[SCAPE]'
    - '[cardiac asthma], [distress]'
    - '[CCF], [severe dyspnoea]'
    - '[acute pulmonary congestion]'
    - '[pink frothy sputum]'
    - '[HFrEF flare], [sats 84]'
    - '[diffuse rales], [tripoding], needs BiPAP'
    - '[PND], now [tachypneic at rest]'
    - '[volume overload], [respiratory failure]'
    - '[left ventricular failure], nitro infusion'
    - '[bibasal creps], raised JVP, [cyanosed]'
    - '[anasarca], [accessory muscle use]'
    - '[wet lungs], [air hunger], ischemic cardiomyopathy'
    - '[decompensated CCF], [breathless]'
    - HFrEF, [severe dyspnea], [frothy sputum], cannot lie flat
  extras: [swollen ankles, sweating, wet cough, weight gain, exhaustion]

- name: aortic dissection
  level: EMERGENCY
  system: heart
  ages: [42, 88]
  onset: minutes
  pain: [8, 10]
  vitals: [severe_hypertension, tachycardia]
  lay:
    - he felt something [tear in his chest] and it [shoots to his back]
    - a sudden [ripping pain] between my shoulder blades, the worst I've ever had
    - he screamed with [chest and back pain] and now one [arm is cold]
    - it's like a [knife through my chest] and out the other side, all in an instant
    - he has a known [aneurysm] in his chest and sudden [agonising pain] there
    - the [tearing pain] started under my breastbone and is travelling down my spine
    - he has Marfan's and was hit by [explosive chest pain] lifting a box
    - something [split inside my chest] and my [leg went numb]
    - he is writhing with [sudden upper back pain], [grey and sweating]
    - my aorta is enlarged and I've just had a [searing chest pain] from nowhere
    - he says he's being [torn apart] from chest to belly and [nearly fainted]
    - I got an instant [unbearable pain] from my sternum to my back
    - it felt like my [chest was unzipped] right down to my back
    - he says an [axe hit him] between the shoulders and he is [sweating]
    - something [burst behind my breastbone] and the [agony is moving downward]
    - his [main artery is tearing], the scan just showed it
    - a [lightning bolt] went [from chest to spine] and it is still there
    - he had [instant chest agony] and now [cannot feel his legs]
    - my upper back is being [shredded from inside], it began in one second
    - he has [sudden savage chest pain] and one [wrist is pulseless]
    - I have Ehlers-Danlos and a [violent rip] just went through my chest
    - he felt a [pop in his chest] while weightlifting and is [howling]
    - a [spear] is [skewering me] from sternum to shoulder blade
    - his [abrupt chest pain] has [migrated] to his loins and he is grey
    - my [aorta has split] before and this [terrible pain] is identical
    - he has [brutal back pain] from nowhere and [different pressures] in each arm
    - I have a [slicing pain] up my neck and down through my chest
    - he has high blood pressure and was [felled by pain] [boring through his chest]
    - the [worst pain ever] hit my chest and back at full force
    - his [chest ripped] and then his [speech went slurred]
    - I feel [cut in two] behind the heart and my [foot is white]
    - he has a widened aorta and [cannot keep still] for [stabbing back pain]
    - it is like [cloth being torn] deep inside my ribcage
    - he smoked crack and got [sudden rending pain] in chest and back
    - I was lifting a bag of compost when something [unzipped inside my chest], and the [pain is travelling] down my spine
    - he roared and dropped to his knees, says it's like being [split open] from [breastbone to back], and he's [drenched in sweat]
    - I've probably pulled something, but a [tearing feeling] hit behind my ribs in an instant and now one [arm is cold]
    - he is BP patient and suddenly got [unbearable chest pain] going to the back, like [something is ripping], he is feeling faint
    - out of nowhere it's like an [axe between my shoulders], full force from the first second, and my [legs are going weak]
    - he just wants a lie down, though he mentioned a sudden [rending pain] from [chest to belly] and he's gone quite [ashen]
    - in one second came [terrible pain] like [knife through the chest] until the back, my doctor told before that my aorta is wide
    - sorry to ring so late, I've a rather savage [shearing pain] that began in my [chest] ten minutes ago and is moving downwards
    - '[ripping chest] into back omg'
    - '[tearin pain] sholder blades sudden worst evr'
    - he screaming [chest tearing] [leg cold]
    - something [tore in chest]... [fainting]
    - '[chest splitin] thru 2 spine'
    - he doubled over with a [ripping chest pain] that goes right through him
    - out of the blue a [tearing] in my upper back and chest, I'm [drenched in sweat]
  brief:
    - I have [tearing chest pain]
    - he has [ripping chest pain]
    - sudden [tearing back pain]
    - my [chest] feels [ripped apart]
    - he has [severe chest and back pain]
    - '[chest pain] [tearing into back]'
    - I felt a [rip inside my chest]
    - his [aorta has torn]
  clinical:
    - '[aortic dissection]'
    - '[tearing chest pain]'
    - '[type A dissection]'
    - r/o [acute aortic syndrome]
    - '[ripping interscapular pain]'
    - abrupt [CP radiating to back], [unequal arm BPs]
    - known thoracic aneurysm, [sudden severe pain], diaphoretic
    - '[thoracic pain] maximal at onset, [absent radial pulse]'
    - '[dissecting aneurysm]'
    - '[Stanford B dissection]'
    - '[aortic tear]'
    - '[ruptured thoracic aneurysm]'
    - '[aortic intramural hematoma]'
    - '[tearing back pain]'
    - '[DeBakey I]'
    - '[penetrating aortic ulcer]'
    - '[intimal flap] on CTA'
    - '[widened mediastinum], [abrupt CP]'
    - '[migratory thoracoabdominal pain], [pulse deficit]'
    - Marfan, [lancinating chest pain]
    - '[chest pain] plus [paraplegia], sudden'
    - '[dilated root], [new AR murmur], [CP]'
    - ?[TAD], [BP differential] 40 mmHg
    - '[false lumen], [limb malperfusion]'
    - suspected [dissection], [CP]
    - sudden [tearing back pain], [pulse deficit], uncontrolled HTN
  extras: [sweating, nausea, restlessness, faintness, pallor]

- name: hypertensive crisis
  level: EMERGENCY
  system: heart
  ages: [35, 90]
  onset: hours
  pain: [5, 9]
  vitals: [severe_hypertension]
  lay:
    - his [blood pressure is 230] and he's [muddled] and vomiting
    - my [pressure is sky high] with a [splitting headache] and [blurred vision]
    - he stopped his pills, his [BP is enormous] and his [chest hurts]
    - the cuff reads [220 over 130] and I [can't see properly]
    - he has [very high blood pressure] and is becoming [drowsy]
    - my [blood pressure shot up] and now I'm [short of breath] with a [tight chest]
    - his [readings are over 200] and his [words are jumbled]
    - I've a [pounding head], [dark patches] in my sight and the top number is 240
    - he is [throwing up] with a [violent headache] and [soaring blood pressure]
    - my [hypertension] is out of control and I [can't think straight] or walk straight
    - the pharmacist found his [pressure dangerously high] and he's [seeing double]
    - my [BP hit 225] and there's a [weight on my chest]
    - my [blood pressure] is [through the roof] and my [head is exploding]
    - he had a [fit] and his [pressure reads 240]
    - my [BP] is [off the scale] and I am [losing my sight]
    - his [systolic is 235] and he [does not know us]
    - I stopped clonidine and have [extreme pressure readings] with [chest pain]
    - his [numbers are astronomical] and he is [gasping]
    - my [bottom number is 140] and I [keep vomiting] with a [fierce headache]
    - he has [stroke level blood pressure] and is [staggering]
    - the optician saw [swelling behind my eyes] and my [pressure is 220]
    - his [blood pressure rocketed] and one [arm is clumsy]
    - I have [massive blood pressure], [flashing lights] and a [skull-crushing headache]
    - he is [agitated] and [disoriented] with a [reading of 250]
    - my [pressure is 228] and I have [stopped passing urine]
    - his [high blood] is the worst ever and he is [hard to keep awake]
    - I ate cheese on my MAOI and have [surging pressure] and a [blinding headache]
    - he took meth and his [BP is 230] with [chest tightness]
    - my adrenal tumour is flaring, [pressure over 220], [drenched] and [head bursting]
    - the paramedic got [245 over 135] and he is [talking gibberish]
    - my [face is numb] and the monitor shows [severe hypertension]
    - he missed dialysis, his [pressure is colossal] and his [vision is foggy]
    - I feel silly calling but my [BP is 232] and [words come out wrong]
    - his [blood pressure is critical] and he is [twitching] and [groggy]
    - I ran out of my pills last week, now the cuff reads [off the chart], my [head is exploding] and I [can't see properly]
    - his [BP has shot up] higher than ever and he is [talking nonsense] and vomiting, he stopped his tablets during the pilgrimage
    - I'm sure it'll settle, but my [pressure is the highest] I've ever seen, with a [tight chest] and some patches missing from my sight
    - the pharmacist said his [reading was dangerously high], and now he's [drowsy] and holding his head and doesn't know where he is
    - my [blood pressure's gone berserk] and I've a [hammering skull], I'm seeing flashes and [can't breathe] lying down
    - he says he only needs a lie down, though his [pressure is extremely high] and he's [confused] and bumping into the furniture
    - my [tension is very high] on the machine three times, I have [terrible head pain] and the [eyes see fog]
    - sorry to trouble you, my home monitor shows [pressure through the roof] and my [words keep jumbling], with quite a nasty headache
    - he is [confused] with a bad head and his [blood pressure is huge]
    - I have [extremely high blood pressure], a [terrible headache] and my [sight is fading]
  brief:
    - my [blood pressure's sky high], [chest hurts]
    - he's [confused], [blood pressure very high]
    - '[very high BP], [losing vision]'
    - I have [high BP], [worst headache ever]
    - his [BP is soaring], [speech slurred]
    - '[high blood pressure], [chest pain]'
    - he has [high BP] and [seizures]
    - my [BP's very high], [can't see]
  clinical:
    - '[hypertensive crisis]'
    - '[malignant hypertension]'
    - '[severe HTN], [AMS]'
    - '[hypertensive encephalopathy]'
    - '[HTN], [chest pain]'
    - '[BP 235/128] with [severe HA] and [visual changes]'
    - '[SBP over 220], [papilloedema], sent by optometrist'
    - off antihypertensives, [markedly elevated BP], [dyspnea], vomiting
    - '[accelerated hypertension]'
    - '[HTN crisis]'
    - '[PRES]'
    - '[pheochromocytoma crisis]'
    - '[hypertension], [seizure]'
    - '[high BP], [confusion]'
    - '[elevated BP], [vision loss]'
    - '[catecholamine crisis]'
    - '[severe HTN] with [end-organ damage]'
    - '[DBP 140], [retinal hemorrhages]'
    - '[BP 240/130], [AKI], [oliguria]'
    - '[MAP 170], nicardipine drip started'
    - '[clonidine rebound], [SBP 230], [angina]'
    - '[hypertensive], [focal deficit]'
    - '[autonomic dysreflexia], [SBP 210]'
    - '[extreme hypertension], [somnolent], IV labetalol'
    - '[accelerated HTN], [confusion]'
    - '[BP 240/130], [blurred vision], [headache], new renal impairment'
  extras: [nausea, flushed face, nosebleed, restlessness, ringing ears]

- name: high-risk blackout
  level: EMERGENCY
  system: heart
  ages: [30, 95]
  onset: minutes
  vitals: [hypotension, bradycardia]
  lay:
    - he [blacked out] with no warning while sitting at the table
    - I [passed out] in the middle of a run and woke on the pavement
    - he has a bad heart valve and just [fainted] on the stairs
    - my [heart fluttered] and the next thing I [woke on the floor]
    - he has [collapsed three times] and goes out again whenever he sits up
    - I [lost consciousness] at the wheel, I feel okay now though
    - he [went out cold] for two minutes and is still [grey and clammy]
    - I had a [twinge in my chest] and then [fainted] clean away
    - he [dropped like a stone] mid sentence and has a history of heart attacks
    - I [keep blacking out] lying in bed, and sudden death runs in the family
    - he [fell out] at church without any warning and he has a pacemaker
    - I got [short of breath] and then [flaked out] on the kitchen tiles
    - he [passed out] on the treadmill in mid stride
    - my [lights went out] without warning and I [smashed my face]
    - he was [unconscious for a minute] and has a weak heart
    - I [conked out] while swimming and had to be pulled out
    - he [keeled over] in his armchair and [went blue] before coming round
    - my [heart raced] and then I [hit the deck]
    - he [fainted] and is [still not right], pale with a [feeble pulse]
    - I have cardiomyopathy and just [came to] on the ground remembering nothing
    - he [face-planted into his dinner], [out for a minute], with no warning
    - I have [fainted four times] since this morning
    - he [blanked out] driving and ended up in a ditch
    - I [passed out] after a long flight and my [calf is swollen]
    - he has a defibrillator fitted and [went unconscious] briefly today
    - I [fainted] and my [stools have been black]
    - he [switched off] like a light while carrying shopping uphill
    - I have long QT and [collapsed] when the alarm clock rang
    - he had [sudden back pain] and then [lost consciousness]
    - I had a valve replaced and today I [dropped senseless] in the garden
    - he [folded up] on the tennis court, [unresponsive for seconds], and wants to play on
    - I got a [sudden severe headache] and then [blacked out]
    - he [swooned] twice lying flat, a month after his bypass
    - I [went down unconscious] out of the blue and my heart is enlarged
    - one second I was driving to work and the next I was in a hedge, I [lost consciousness] with [no warning] at all
    - he [keeled over] on the treadmill mid stride and was [out cold] for a minute, his brother died young the same way
    - I feel fine now and a bit silly, but my [heart raced] while I was lying in bed and then I [went clean out]
    - he is a heart patient and [fell unconscious] two times today while simply sitting, now he is [looking very pale]
    - he wants to carry on with his golf, but he [dropped like a stone] walking uphill and he has a [narrowed heart valve]
    - I got a [pain in my chest] carrying laundry upstairs and [came to] on the landing with my face smashed up
    - he has pacemaker and in middle of speaking he [switched off], head fell in the plate and he [remembers nothing]
    - just one of my funny turns I expect, though that's the [third blackout today] in my armchair and my [pulse feels very slow]
    - he [passed out] while exercising and can't remember going down
    - I have heart disease and [blacked out] twice without feeling it coming
  brief:
    - I [passed out] while exercising
    - he [collapsed without warning]
    - '[fainted] with [chest pain]'
    - I [blacked out] while driving
    - he [fainted], has a [bad heart]
    - '[sudden blackout] while running'
    - I [fainted], I have [heart disease]
    - he [passed out] during exercise
  clinical:
    - '[syncope], cardiac hx'
    - '[exertional syncope]'
    - '[recurrent syncope], [hypotension]'
    - '[collapse] with [LOC]'
    - '[syncope], [abnormal ECG]'
    - '[syncopal episode] while seated, no prodrome, known AS'
    - '[TLOC] preceded by [palpitations], FHx sudden death'
    - '[unheralded blackout] x2, long QT on EKG'
    - '[cardiogenic syncope]'
    - '[syncope], [chest pain]'
    - '[supine syncope]'
    - '[arrhythmic syncope]'
    - '[sudden loss of consciousness]'
    - '[syncope], [dyspnea]'
    - '[unexplained collapse], [LOC]'
    - '[syncope while driving]'
    - '[fainted] during sport, known HOCM'
    - '[blackout], [Brugada pattern]'
    - '[syncope] with [melena]'
    - '[drop attack], [LOC], bifascicular block'
    - '[passed out], EF 25, ICD in situ'
    - '[effort syncope], [ejection murmur]'
    - '[transient unresponsiveness], [cyanosis], prior MI'
    - '[syncope] without warning, [facial trauma]'
    - '[syncope] with [CP]'
    - sudden [loss of consciousness] at rest, hx cardiomyopathy
  extras: [pallor, sweating, grazed chin, nausea, shakiness]

- name: palpitations
  level: URGENT
  system: heart
  ages: [18, 80]
  onset: hours
  vitals: [tachycardia]
  lay:
    - my [heart keeps fluttering] on and off today but I have no pain and I'm not faint
    - he had a run of [fast heartbeats] for twenty minutes and it has settled now
    - my watch flagged an [irregular rhythm] for the first time, otherwise I feel alright
    - he can feel his [heart thumping] unevenly, though he's walking about and breathing normally
    - I've had repeated bouts of [palpitations] since starting thyroid tablets
    - his [pulse feels uneven] and about a hundred, no chest pain or dizziness
    - I think I've slipped [back into afib], it isn't fast and I'm comfortable
    - he drank four energy drinks and his [heart is pounding], nothing else wrong
    - there's a [flip-flopping] in my chest every few minutes that is new for me
    - he keeps getting spells where his [heart speeds up] then goes back to normal
    - my [heartbeat is jumpy] after a heavy weekend and it hasn't calmed down
    - the nurse noticed he has a [new irregular pulse] and wants a tracing today
    - my [heart is beating funny] today but I am not dizzy or breathless
    - he has had [butterflies in his chest] for hours, no pain
    - my heart is [out of rhythm] since last night, I can walk about fine
    - his [heart raced] for ten minutes at his desk and then stopped racing
    - I feel a [fish flopping] in my chest again and again, nothing hurts
    - he is [skipping lots of beats] today, far more than ever, but feels steady
    - my cuff keeps showing the [irregular heartbeat symbol], which is new
    - his [resting pulse is 110] all day and he is otherwise comfortable
    - I was woken by my [heart banging] for half an hour, calmer now
    - he has [a quivery heartbeat] since taking decongestants, colour is good
    - my [heart stutters] every few beats and has done all afternoon
    - he says his [ticker is acting up], [erratic] but not fast or painful
    - I keep having [bursts of rapid beats] lasting a minute, no faintness
    - his smartwatch says [possible atrial fibrillation] and he feels normal
    - my [pulse] is [all over the place] though I am breathing easily
    - he had his [usual SVT] earlier, it broke by itself and he wants checking
    - I can feel [constant thuds] up in my throat since yesterday, no tightness
    - his [heart does somersaults] many times an hour since the new inhaler
    - my [heart] feels [out of sync] again after my ablation, otherwise well
    - he has an [offbeat pulse] after a night of drinking and is chatting away
    - I have had [heart flutters] daily this week and they are [lasting longer]
    - his [heart pitter-patters] in new repeated spells with no other symptoms
    - my [heart keeps flip flopping] since I got to work this morning, which is new, though I'm not breathless, dizzy or sore
    - he says it's like a [fish flapping] in his chest every few minutes since lunch, he's walking about with good colour and no pain
    - I am feeling [ghabrahat] with [fast heartbeat] coming and going since evening even while sitting, no chest pain, sweating or giddiness
    - his [ticker started galloping] for a quarter of an hour while he was reading, it's calmed down but that's twice today, he didn't feel faint
    - downed three energy drinks on my shift and my [heart's been thumping] and [skipping] on and off for hours, breathing is normal
    - my watch keeps flagging an [uneven rhythm] today and I can feel the [missed beats], but I managed the stairs fine and nothing aches
    - my [heart makes jumps] and runs quick for some minutes, three times from the morning, I have no pain and head is clear
    - he woke with his [pulse all over] the place, fast then slow, which he's never had, though he ate breakfast and feels steady on his feet
    - I keep having [palpitations] lasting several minutes but no breathlessness or blackouts
    - he says his [heart flutters] again and again today, his colour is good
  brief:
    - I have [palpitations] today
    - his [heart keeps fluttering]
    - '[heart palpitations]'
    - my [heart keeps racing], no pain
    - he has a new [irregular heartbeat]
    - '[fast heartbeat] today, not dizzy'
    - he's having [palpitations], no pain
    - my [heartbeat is uneven] today
  clinical:
    - '[palpitations]'
    - '[irregular heartbeat], stable'
    - '[new AF], rate controlled'
    - '[palps], now resolved'
    - '[frequent PVCs]'
    - intermittent [heart racing], denies CP, SOB or syncope
    - '[paroxysmal afib], HR 90s, comfortable, needs ECG'
    - episode of [tachycardia] self terminated, NSR now
    - '[heart fluttering]'
    - '[irregular pulse]'
    - '[arrhythmia], stable'
    - '[pounding heartbeat]'
    - '[sinus tachycardia], mild'
    - '[bigeminy]'
    - '[holiday heart]'
    - '[rapid heartbeat], settled'
    - '[irregularly irregular], rate 88, normotensive'
    - '[wearable AF alert], pain free'
    - '[SVT reverted] spontaneously, now asymptomatic'
    - '[increasing ventricular ectopy], no presyncope'
    - new [atrial flutter], controlled rate, well
    - '[recurrent palpitation], ?thyrotoxic, HR 105'
    - '[dysrhythmia] noted pre-op, well perfused'
    - '[trigeminy], for electrolytes and telemetry'
    - '[fluttering sensation], no CP'
    - recurrent [palpitations] today, well perfused, no dizziness
  extras: [jitteriness, tiredness, poor sleep, worry, mild tremor]

- name: simple faint
  level: URGENT
  system: heart
  ages: [12, 45]
  onset: hours
  lay:
    - he [fainted] after standing in a hot queue and came round in seconds
    - I went hot and queasy at the sight of blood and [passed out briefly], fine now
    - he skipped breakfast and [keeled over] in assembly but is chatting normally again
    - I [fainted] during a blood test and still feel a bit [washed out]
    - he stood up from a hot bath, felt it coming and had a [quick faint]
    - my ears rang on the packed train and I [swooned], back to myself now
    - he [went down briefly] after his injection, didn't hit anything and is alert
    - I [nearly fainted] at a stuffy concert and had to lie on the floor
    - he got tunnel vision getting a tattoo and was [out for seconds], fully recovered
    - I had a [fainting spell] after fasting all day, no heart trouble and no injuries
    - he [crumpled] on parade in the sun and perked up with his legs raised
    - I felt sick, saw stars and [passed out] for a moment after giving blood
    - he [passed out] watching a gory video and woke straight up
    - I got [hot and dizzy] in the shower and [slid down] briefly, okay now
    - he [fainted] having his ears pierced and is pink and talking again
    - I stood up too fast, got a [head rush] and [dropped for a second]
    - he [wilted] in a crowded church, [out briefly], and is sipping juice now
    - I [blacked out momentarily] after stubbing my toe and feel normal again
    - he locked his knees in choir and [toppled], recovering at once unhurt
    - I [came over all faint] in the sauna and someone caught me
    - he [flaked out] at the dentist's needle and came to quickly
    - I [fainted] with period cramps, felt it coming and am fine now
    - he went [pale and yawny] then [slumped for seconds] visiting a hospital ward
    - I [almost passed out] waiting in the sun with no water, better sitting
    - he had a [funny turn] on a stuffy bus, [fainted], and is himself again
    - I felt [woozy] and [conked out] briefly having stitches, no injury
    - he [fainted] after peeing in the night, lowered himself first, and feels well
    - my [vision went spotty] and I [sank down] at a wedding, up within a minute
    - he [dropped briefly] on hearing bad news and is fully with it now
    - I am a known fainter and [went out] again at a piercing studio
    - he felt sick in biology dissection and had a [short blackout], recovered
    - I [lost a few seconds] after getting out of the hot tub, felt it building
    - he got [lightheaded] on a crash diet and [fainted] onto the sofa, alert now
    - my [hearing went muffled] and I [fainted] in a hot kitchen, back to normal
    - I skipped breakfast and [keeled over] on the packed train, woke within seconds and feel all right after some juice
    - he [went down] during choir practice under the hot lights, someone caught him and he was chatting again straight away
    - during morning assembly in the sun I got giddiness and [fell unconscious] for ten seconds, no injury and now I am normal
    - he [conked out] in the chair getting his tattoo, came to right away and is eating a candy bar, just embarrassed
    - I stood up fast from a steaming bath, saw sparkles and [flaked out] on the mat for a moment, no chest pain and didn't bang anything
    - he saw the needle, went green and [swooned], with his legs up he was back in half a minute and knows where he is
    - in the church was no air and I [lost my senses] for short moment, now I drink water and walk okay
    - my ears rang and I [dropped briefly] at the gig after hours on my feet, my mates say no jerking and I'm clear-headed now
    - he [fainted] in a warm crowded room and is now sitting up drinking water
    - I had a [short faint] from standing too long and recovered straight away
  brief:
    - I [fainted], fine now
    - he [fainted] but is okay now
    - '[fainted briefly], awake now'
    - I [passed out] briefly, feel okay
    - he [fainted] at a needle, recovered
    - '[fainted] in the heat, better now'
    - I [fainted] earlier, came round quickly
    - he [passed out] briefly, talking now
  clinical:
    - '[vasovagal episode]'
    - '[simple faint], recovered'
    - '[near syncope], resolved'
    - '[presyncope] on standing'
    - '[situational syncope]'
    - '[fainted] post venipuncture, clear prodrome, now A&Ox4'
    - '[brief syncope] after prolonged standing, no injury, no PMH'
    - '[orthostatic faint], poor intake, back to baseline'
    - '[vasovagal syncope]'
    - '[fainting], recovered'
    - '[reflex syncope]'
    - '[heat syncope]'
    - '[neurocardiogenic syncope]'
    - '[near faint]'
    - '[micturition syncope]'
    - '[vagal reaction]'
    - '[postural syncope], ECG normal'
    - '[needle-triggered faint], GCS 15'
    - '[VVS], typical warning, rapid recovery'
    - '[momentary LOC] in crowd, prodromal nausea'
    - '[post-donation faint], obs normal'
    - '[pain-induced syncope], no head strike'
    - known POTS, [typical faint], uninjured
    - '[lipothymia], fasting, glucose normal'
    - '[vasovagal syncope], alert'
    - witnessed [faint] in heat, rapid recovery, no CP
  extras: [queasiness, tiredness, yawning, feeling warm, shaky legs]

- name: very high blood pressure reading
  level: URGENT
  system: heart
  ages: [35, 88]
  onset: hours
  vitals: [hypertension]
  lay:
    - my [blood pressure is 190] on three tries, with just a [slight headache]
    - he was sent from the dentist because his [pressure was very high], he feels alright
    - I took an extra tablet but my [BP won't come down] from 185 over 110
    - his [readings keep climbing] past 180 although he has no chest pain or weakness
    - the drugstore machine said [195 over 105] and I feel a little [flushed]
    - he's been off his pills a week and his [blood pressure has soared]
    - my [hypertension is much worse] today and my head feels full, eyesight is normal
    - he has a [dull head] and a [top number of 188], talking and walking fine
    - the clinic wants me seen today for [really high blood pressure]
    - his home cuff shows [very high pressure] despite all three medicines
    - my [blood pressure spiked] to 192 and I'm a bit [muzzy], nothing else
    - he failed a work physical with a [BP of 198] and was told to come straight over
    - my [blood pressure] is [way up] at 186 but I feel like myself
    - his cataract operation was cancelled because his [pressure was 196]
    - I checked both arms and got [190 over 100], no other symptoms
    - he was turned away from donating blood with a [reading of 189]
    - my [bottom number is 115] all day, no chest pain or blurring
    - his [systolic stays above 180] even after resting an hour
    - I have [ringing ears] and my [pressure is 187], thinking clearly
    - the visiting nurse says his [BP] is [far too high], though he seems fine
    - since starting steroids my [numbers have jumped] into the 190s
    - he is [red in the face] with [pressure near 195], no weakness
    - my [high blood] is [out of control] again, just a mild throb in my temples
    - his medicine was switched and his [readings shot up] to 184 over 112
    - I have never seen my [pressure this high], 194, though nothing hurts
    - he had a small nosebleed that stopped and his [BP is 190]
    - my monitor flashes [red zone] at [188 over 114] and I am just anxious
    - the pharmacist said his [severely raised pressure] needs a doctor today, no symptoms
    - I could not afford my losartan and my [pressure is 197]
    - he has kidney trouble and his [pressure is running 185], feeling alright
    - my telehealth doctor sent me for [stubbornly high readings] around 190
    - his [BP] is [through the roof] at 193 but he is joking and comfortable
    - I am stressed and my [blood pressure surged] past 180, sight and speech normal
    - he feels [slightly heavy headed] and the kiosk read [191 over 109]
    - the machine at the chemist said my [pressure is sky high] three times running and I was told to get seen today, I feel fine
    - he ran out of his tablets last week and the home cuff is [flashing red] with his [highest reading ever], no chest pain
    - my [BP has shot up] very much, checked three times after resting, only [slight head heaviness] is there and vision is clear
    - he failed his work medical this morning because his [blood pressure] was [through the roof], he's walking and talking as normal
    - I went to donate and got turned away for [crazy high pressure], it's no lower an hour later and I'm [a little flushed]
    - his [readings keep climbing] on the arm monitor, way above the danger line his doctor gave him, though he's just [a bit muzzy]
    - my [tension is very high] on the apparatus all the afternoon even with extra pill, I have no weakness and breathe normal
    - my cataract op was cancelled today as my [blood pressure] was [off the scale], all I notice is a [faint thumping head]
    - I keep getting [very high readings] near 190 but can see and breathe fine
    - his [blood pressure is 186] over 112 and he has a [mild headache]
  brief:
    - my [blood pressure is very high]
    - his [blood pressure is really high]
    - '[very high blood pressure]'
    - my [BP won't come down]
    - he has [very high BP], feels okay
    - '[BP way too high]'
    - his [BP is staying very high]
    - I got a [really high BP] reading
  clinical:
    - '[hypertension], SBP 190s'
    - '[uncontrolled HTN]'
    - '[markedly elevated BP], asymptomatic'
    - '[high BP], [mild HA]'
    - '[HTN], sent by PCP'
    - '[BP 192/108] at home, no CP, neuro intact'
    - '[raised BP] over 180 despite meds, vision normal'
    - non-adherent to amlodipine, [SBP 188], no end organ sx
    - '[severe asymptomatic hypertension]'
    - '[very high BP]'
    - '[blood pressure spike]'
    - '[grossly elevated BP], asymptomatic'
    - '[severely elevated pressure]'
    - '[resistant hypertension], 190s'
    - '[stage 3 hypertension]'
    - '[BP 196/112]'
    - '[DBP 115], no target organ damage'
    - procedure deferred for [SBP 195]
    - '[rebound HTN] 188/110, no deficits'
    - '[poorly controlled BP] 190/105, fundi normal'
    - incidental [systolic 198], needs renal panel
    - '[HBP] 186/114 on repeat, comfortable'
    - '[labile hypertension], peaks 190s, alert'
    - NSAID-related [BP surge] 185/110
    - '[poorly controlled hypertension]'
    - '[BP 195/110] at pre-op, denies CP or SOB'
  extras: [flushing, worry, heavy head, tiredness, poor sleep]

- name: worsening fluid retention
  level: URGENT
  system: heart
  ages: [55, 95]
  onset: days
  lay:
    - both his [legs have swollen] up to the knees but his breathing is as usual
    - I've [gained six pounds] this week and my [ankles are ballooning], no breathlessness
    - he has heart failure and his [feet are so puffy] his shoes won't go on
    - my [water pills aren't working] and my [shins dent] when I press them
    - his [legs are weeping fluid] and getting bigger, he still lies flat to sleep
    - the heart nurse sent me in because I'm [holding more water] than before
    - he is [retaining fluid] and the [swelling has reached] his thighs
    - my [calves are both tight] and shiny and the scales go up every morning
    - he missed several doses of furosemide and is [swelling up], comfortable in his chair
    - I have new [swelling in both legs] that is creeping higher each day
    - his [dropsy] is back with [heavy bloated legs], no chest pain
    - my [edema is much worse] and I'm peeing less since they cut my diuretic
    - my [legs] are [like tree trunks] this week, breathing is no different
    - he is [up three kilos] in four days and his [ankles have vanished]
    - my [socks leave deep grooves] and the [puffiness is climbing] daily
    - his belly and legs are [filling with water] but he is not puffed
    - I am [waterlogged] from the knees down despite doubling my Lasix
    - his [trousers will not fasten] and both [feet are huge], sleeping flat okay
    - my thumb [leaves a pit] in both legs, [much deeper] than last week
    - he has [water blisters] on his [swollen shins] that soak his slippers
    - I am [over my dry weight] by eight pounds, no trouble breathing
    - his hips and thighs are [swollen with fluid], his chest feels clear
    - my kidneys are poor and I am [puffing up] in face, hands and legs
    - he ate salty food all holiday and his [heart failure swelling] is [worse]
    - my [fluid is building up] again and bumetanide is not shifting it
    - his [legs are so heavy] with [water] that he can hardly lift them into bed
    - I have [elephant legs] all of a sudden, both sides, no chest symptoms
    - his cardiologist wants him seen today for [rapid weight gain] and [oedema]
    - my [skin is stretched] and [dripping clear fluid] on both calves
    - he is [getting puffier] each day and it has reached his lower back
    - my [rings and shoes] no longer fit and I have [bloated] ten pounds
    - his [compression stockings] will not go on over the [new swelling] in both legs
    - I have a weak heart and my [cankles] have [doubled in size], not winded
    - he is [carrying extra fluid] up to the hips, talking comfortably
    - I can't get any shoes on but my slippers, and my thumb [leaves a dent] right up the shin, the [swelling] has climbed since Monday
    - his heart nurse said to call if the scales jumped and he's [up three kilos] in four days with [puffy legs], breathing comfortably
    - my water tablets don't seem to be working, I'm [peeing less] and my [calves are like bolsters], though I still sleep flat
    - he is a cardiac patient and [both feet are swollen] more each day, now [reaching the thighs], no chest pain or breathing problem
    - his pants won't button and his [legs are tight] and shiny and have started [leaking clear fluid], he's chatting away and not winded
    - I have weak heart and in five days my [legs fill with water], socks make deep mark and [weight go up fast], breath is okay
    - after a salty week on the cruise I've [blown up] from the knees down despite my furosemide, and it [no longer drains overnight]
    - he has kidney trouble and has gone [puffy all over] since the weekend, his [rings are stuck] and his legs heavy, but he walks about without gasping
    - he has a weak heart and his [ankles keep swelling] more, breathing is okay
    - I'm [filling with fluid] in both legs and my [weight has jumped]
  brief:
    - my [legs are swelling] more daily
    - both his [legs are very swollen]
    - '[worsening leg swelling]'
    - I'm [retaining fluid], getting worse
    - he has [heart failure], [ankles swelling]
    - '[swollen legs], [sudden weight gain]'
    - my [ankles are much more swollen]
    - his [leg swelling is getting worse]
  clinical:
    - '[bilateral leg swelling]'
    - '[worsening pedal edema]'
    - '[BLE edema]'
    - '[fluid retention], CHF hx'
    - '[pitting oedema] to knees'
    - CHF, [weight gain] 3 kg, no SOB at rest
    - increasing [lower extremity swelling] despite diuretics, lungs clear
    - HF clinic referral, [peripheral oedema], sats at baseline
    - '[increasing edema]'
    - '[swollen legs], bilateral'
    - '[anasarca], no dyspnea'
    - '[volume overload], mild'
    - '[weeping oedema]'
    - '[diuretic resistance]'
    - '[generalized edema]'
    - '[hypervolemia], stable'
    - '[3+ pitting] to thighs, room air'
    - '[sacral and scrotal oedema], CCF'
    - '[above dry weight] 4 kg, eupneic'
    - '[right heart congestion], for IV diuresis'
    - '[progressive dependent edema], CKD 4'
    - '[bipedal swelling] worsening, no orthopnea'
    - HFpEF, [fluid gain], chest clear
    - '[lymphorrhoea], [tense legs], off torsemide'
    - '[increased leg edema]'
    - '[swollen legs] bilat, missed furosemide, denies dyspnea'
  extras: [heavy legs, tiredness, tight shoes, poor appetite, bloating]

- name: chest wall strain
  level: ROUTINE
  system: bones
  ages: [13, 38]
  onset: days
  pain: [1, 4]
  lay:
    - my [pecs are sore] after bench pressing, only when I lift my arms
    - he [pulled a muscle] by his ribs moving boxes and it twinges if he twists
    - there's one [tender spot] beside my breastbone when I poke it, I can run fine
    - he did a hundred push-ups and his [chest muscles ache], breathing is normal
    - my known [costochondritis] is niggling again and ibuprofen takes it away
    - his [ribs are achy] from rowing practice, no trouble otherwise
    - my chest is killing me from the gym, just [stiff muscles] when I stretch
    - he [tweaked his side] swinging a golf club and it's [sore to touch]
    - I get a [little twinge] in a rib when I roll over since painting the ceiling
    - he has a [sore patch] where his backpack strap rubs across his chest
    - I [strained my chest wall] climbing and it's already getting better
    - he has [muscle soreness] across the front after swimming and none when he keeps still
    - my [chest is stiff] from yesterday's dips, fine unless I push a door
    - he [overdid the weights] and his [pec aches] when he flexes
    - I [pulled something] between my ribs reaching a shelf, breathing is easy
    - he has [mild rib soreness] from bowling at cricket, only on swinging
    - my [upper chest is tender] to press after carrying a toddler all weekend
    - he [wrenched a chest muscle] wrestling and a heat pack helps
    - I [slept awkwardly] and one [rib muscle nags] when I turn
    - he is [achy across the pecs] after chopping wood, and jogged here
    - my [side pinches] slightly when I bend since yoga class
    - he [overstretched] serving at tennis and has a [niggle] under his armpit
    - I have [next day soreness] in my chest from CrossFit, nothing at rest
    - his [rib muscles feel bruised] from paddling a surfboard
    - my [breastbone clicks] and is [a little tender] when I stretch back
    - he has a [small muscle knot] below his collarbone that massage eases
    - I [twanged a muscle] over my ribs starting the mower, just annoying
    - he did planks and burpees and laughing makes his [chest muscles sore]
    - my [chest muscles are tight] from kayaking and loosen in a hot shower
    - he [strained his ribcage] hauling a suitcase, no cough or breathlessness
    - I think I am dying of [gym ache] in my pecs, only when hugging
    - he has [slight soreness] at the front of his shoulder and chest from pitching
    - my [lower ribs ache] a bit from dance rehearsal, improving daily
    - he [tweaked a pec] doing pull-ups and wants stretching advice
    - I went kayaking on Saturday and the [muscle by my armpit] is [tender] when I reach up, fine if I keep still
    - he overdid the push-ups for a dare and his [chest muscles ache] when prodded, he still cycled in today without getting puffed
    - I got scared it was my heart, but it's one [sore spot] I can press since painting the ceiling, no breathlessness or sweating
    - after fast bowling in nets I have [slight catch] in the [side ribs] only on turning, breathing is normal and spray is helping
    - chest day absolutely destroyed me, [stiff pecs] when I pull a hoodie on, but it's easing and I jogged fine this morning
    - he [tweaked his rib muscles] swinging a golf club, it [pinches when he stretches] and is better each day with ibuprofen
    - I carried sofa for my friend and next day the [breast muscle hurts little] when I push a door, in rest nothing
    - he keeps googling heart attacks, but the [twinge] only comes when he rolls over since rock climbing, and he feels well otherwise
    - my [chest muscle is tender] from lifting weights and only hurts when pressed
    - he has a [mild rib ache] on reaching up after a day of digging
  brief:
    - I [pulled a chest muscle] lifting
    - he [strained a rib muscle]
    - '[sore pecs] after gym'
    - my [chest muscles ache] from pushups
    - he has [sore pecs] from weights
    - '[mild chest muscle strain]'
    - he [tweaked a pec] at the gym
    - my [pecs are stiff] after training
  clinical:
    - '[chest wall strain]'
    - '[costochondritis], known'
    - '[pectoral strain]'
    - '[intercostal muscle pull]'
    - '[MSK rib soreness]'
    - '[chest wall tenderness] post workout, fully reproducible, no SOB'
    - '[sore pecs] after lifting, movement only, no risk factors'
    - mild [costal margin ache] on twisting, eased by NSAIDs
    - '[pulled chest muscle]'
    - '[rib strain]'
    - '[pectoral DOMS]'
    - '[intercostal sprain]'
    - '[chest wall myalgia]'
    - '[serratus strain]'
    - '[muscular chest soreness]'
    - '[side strain]'
    - '[pec minor tightness], overuse, full ROM'
    - mild [costochondral tenderness] after rowing
    - '[mechanical rib ache], positional, pain 2/10'
    - '[thoracic muscle strain], lifting, lungs clear'
    - '[sternocostal sprain], minor, no exertional sx'
    - '[myofascial trigger point], pectoralis, healthy'
    - '[slipping rib], known, mild'
    - '[parasternal soreness] on palpation only, post-gym'
    - '[muscular chest wall soreness]'
    - '[pec tenderness] after gym, pain free at rest, well'
  extras: [stiff shoulders, sore arms, tight back, mild stiffness, tiredness]

- name: mildly raised blood pressure
  level: ROUTINE
  system: heart
  ages: [30, 85]
  onset: weeks
  lay:
    - my [pressure is slightly up] at around 145 and I feel perfectly well
    - he would like his [blood pressure checked] as it's been a year
    - the gym said my [reading was borderline] and to mention it sometime
    - his home numbers are [a little high] in the mornings, no symptoms at all
    - I'm terrified I'll have a stroke one day because my [BP was 142], I feel normal
    - he needs a [review of his tablets] for blood pressure, all going fine
    - I bought a cuff and want to know if [138 over 88] is okay
    - he gets [white coat readings] at the clinic but they're normal at home
    - I'd like advice on salt and exercise for my [mild hypertension]
    - his [pressure has crept up] a few points since he put on weight
    - my insurance form needs a [blood pressure measurement], nothing is wrong
    - he has a [tickly cough] from his pressure pills and wants to swap them
    - my [blood pressure] is [a touch high], about 140, and I feel great
    - he was told he has [prehypertension] at a health fair
    - I got [146 over 90] at the supermarket machine, no symptoms
    - he brought his [pressure diary] for someone to glance over
    - my [bottom number is 88] and I wonder whether that matters
    - his dentist mentioned his [BP was marginally raised], he feels normal
    - I want to [lower my pressure naturally] before trying pills
    - he wants his [home monitor compared] with the clinic's for accuracy
    - my readings sit at the [high end of normal]
    - he had [one reading of 150] after coffee and it was normal later
    - I wonder if my [ramipril dose] needs a nudge, I average 144
    - his [numbers edge up] a little when work is busy, nothing else
    - my [pressure was somewhat elevated] at my contraception check
    - he asks whether to take his [pressure tablet] morning or night
    - I panicked over [135 on the cuff] although I feel completely fine
    - his [top number hovers] in the low 140s and he golfs daily
    - my life insurer noted [slightly high blood pressure] and suggested a recheck
    - he has cut out beer and wants his [pressure retaken]
    - I forgot one pill and my [reading is 148], feeling as usual
    - his [BP] is [just above target] and he wants a diet sheet
    - high pressure runs in my family and mine is [inching upward], now 139
    - he was advised to wear a [day-long cuff] for [mildly high readings]
    - the machine at the supermarket said my [pressure's a touch high], I feel grand but thought I should book a review
    - his [BP was borderline] at the office health camp, he has no complaints and is asking whether to reduce salt and pickles
    - I'm frightened of having a stroke one day as my [readings are slightly up], though I've no headache, weakness or anything else
    - my home [cuff numbers] have [crept up a little] since Christmas, I'm still walking the dog twice a day and feeling fine
    - he nearly had a heart attack at the price of the monitor, anyway it shows [mildly high pressure] and he feels completely well
    - the dentist mentioned my [blood pressure] was [a shade over] ideal and said to bring it up at my next checkup
    - he had an insurance physical and his [pressure ran kinda high], nothing dramatic, and he played eighteen holes afterwards
    - I lie awake worrying about my [slightly raised pressure], there's no chest pain or blurry sight and I take my tablet daily
    - I had a [slightly raised reading] at the pharmacy and have no complaints
    - he feels great but his [blood pressure runs] a touch above target
  brief:
    - my [blood pressure is slightly high]
    - he wants a [blood pressure check]
    - '[borderline blood pressure]'
    - I need my [BP checked]
    - his [BP is a little high]
    - '[routine BP check]'
    - my [BP is up a bit]
    - he has [mildly raised blood pressure]
  clinical:
    - '[BP measurement] only'
    - '[borderline BP]'
    - '[HTN follow-up], well'
    - '[mildly elevated BP]'
    - '[BP med review]'
    - home readings [140s/90], asymptomatic, wants advice
    - '[stage 1 HTN] on screening, no complaints'
    - requests [ambulatory BP monitor], feels well, no sx
    - '[prehypertension]'
    - '[white coat hypertension]'
    - '[high-normal BP]'
    - '[BP recheck]'
    - '[mild essential hypertension]'
    - '[slightly raised pressure]'
    - '[controlled HTN]'
    - '[BP 144/88], asymptomatic'
    - '[HBPM log review], average 142/86'
    - '[antihypertensive titration], no symptoms'
    - incidental [SBP 148], normal on repeat
    - '[grade 1 hypertension], lifestyle counselling'
    - '[ABPM fitting], well'
    - '[BP marginally above goal], adherent'
    - '[isolated diastolic 92], no complaints'
    - '[cuff calibration] and DASH advice'
    - '[blood pressure recheck]'
    - '[slightly raised BP] at work screen, denies symptoms'
  extras: [mild worry, work stress, weight gain, snoring, poor diet]

- name: occasional skipped beats
  level: ROUTINE
  system: heart
  ages: [18, 60]
  onset: weeks
  lay:
    - my heart [skips a beat] once in a while after coffee and I feel fine
    - he notices an [odd thud] in bed about once a week, nothing else
    - I get a [single extra beat] now and then, tests last year were normal
    - he has harmless [ectopic beats] and wants to ask about cutting out caffeine
    - it's like my heart stops dead, just [one missed beat] a month, and I run marathons
    - he can [hear his pulse] on the pillow at night and wonders if that's normal
    - I have a [split-second flutter] before presentations and it goes right away
    - his fitness tracker shows a [resting pulse of 55], he's very fit and feels great
    - for years I've had a [rare little blip] in my heartbeat with no dizziness
    - he feels the [occasional skipped beat] when tired and it vanishes with exercise
    - I'm [aware of my heartbeat] after a big meal sometimes, slow and steady
    - he had a [momentary flip] in his heartbeat last month and none since
    - my heart gives a [little hiccup] every few weeks and carries on
    - he feels [one hard thump] now and again when relaxing, no dizziness
    - I notice a [dropped beat] perhaps twice a month, never when exercising
    - his cardiologist called them [harmless early beats] and they have not changed
    - my heart [stumbles for a second] after wine, then is regular
    - he gets a [tiny jolt] in his pulse once in a blue moon
    - I have had a [fleeting double beat] on and off since school
    - his [pulse varies with breathing] and he is curious why, feels great
    - my [heart jumps once] when I lie on my left side, that is all
    - he noticed [a lone skip] while counting his pulse last week
    - I get [a quick butterfly] in my heartbeat before my period, gone instantly
    - his watch logged [a few stray beats] this month and he felt nothing
    - my heart [does a somersault] for one second maybe monthly, monitor was normal
    - he has an [odd kick] in his heartbeat after cola and plays football fine
    - I want to know if magnesium helps my [seldom missed beats]
    - his [heart hesitates] for one beat sometimes, already checked and cleared
    - I am convinced I am doomed because my [heart skipped once] on Tuesday
    - he gets [a brief bump] in rhythm after poor sleep, no pain or faintness
    - my [known PVCs] are as rare as ever and I just want reassurance
    - he feels a [beat out of place] a couple of times a year
    - I get [a momentary lurch] in my pulse when I vape, nothing more
    - his [sporadic extra beats] are fewer since he switched to decaf
    - every few days I feel a [little flip] in my chest on the sofa, it lasts a second and I run without any trouble
    - he gets a [single missed beat] now and then after energy drinks, never any dizziness, and he plays squash twice a week
    - I'm terrified my heart will just stop because it gives [one extra thump] about once a month, no pain, fainting or breathlessness ever
    - sometimes after strong chai I feel [one beat is missing], then it is normal at once, otherwise I am fully fit
    - my watch noticed the [odd early beat] last week, I felt nothing much and would like it checked whenever there's a slot
    - he mentions a [momentary flutter] on nights when he's short of sleep, it's been the same for years and his tracing was normal
    - my heart makes [small jump] maybe two times in month when I have stress in office, one second and finished
    - I'm not having a heart attack or anything, there's just an [occasional blip] in my pulse the day after wine, and I feel fine
    - every few weeks I notice [one skipped beat], never any pain or faintness
    - he gets an [occasional extra thump] after cola and is otherwise healthy
  brief:
    - my heart [occasionally skips], feel fine
    - he gets the [odd skipped beat]
    - '[occasional skipped beat]'
    - I get [skipped beats] after coffee
    - his heart [rarely skips], feels well
    - '[rare extra beat], otherwise fine'
    - he has [harmless extra beats]
    - I [skip a beat] now and then
  clinical:
    - '[occasional ectopics]'
    - '[benign PVCs], known'
    - '[rare skipped beat]'
    - '[Holter results], well'
    - '[isolated PACs], asymptomatic'
    - infrequent [missed beats] with caffeine, none today
    - longstanding [extrasystoles], normal echo, seeks reassurance
    - '[innocent murmur] noted at physical, no symptoms'
    - '[benign ectopy]'
    - '[sporadic skipped beats]'
    - '[sinus arrhythmia]'
    - '[rare premature beats]'
    - '[occasional missed beat]'
    - '[isolated VEs]'
    - '[infrequent atrial ectopics]'
    - '[heartbeat awareness], chronic'
    - '[unifocal PVCs], low burden, unchanged'
    - '[single flutter] weeks ago, ECG normal'
    - '[caffeine-related ectopy], exercises normally'
    - '[premature atrial contractions], incidental, well'
    - '[momentary thumps] monthly, no red flags'
    - '[Zio patch] benign, wants explanation'
    - '[athletic bradycardia], rare skips, asymptomatic'
    - '[rare SVEs], previously investigated'
    - '[benign ectopy] review'
    - '[occasional skipped beats] for months, good exercise tolerance'
  extras: [mild worry, poor sleep, exam stress, caffeine jitters, tiredness]

- name: stable heart condition review
  level: ROUTINE
  system: heart
  ages: [45, 90]
  onset: none
  lay:
    - he had a heart attack five years ago and is due his [yearly check-up], feeling well
    - I need a [refill of my statin] before I go on vacation
    - he is here for his scheduled [pacemaker check] and has no complaints
    - my [cholesterol] is a bit high and I want to talk about diet
    - he needs a [new angina spray] because the unused one has expired
    - I've recovered nicely from my bypass and want a [letter for driving]
    - he wants to know about joining [cardiac rehab], no pain since his stent
    - heart attacks run in my family so I'd like a [screening test], I have no symptoms
    - his heart failure is steady and he just needs his [repeat prescription]
    - I need an [ECG for a job] medical and nothing is bothering me
    - he has a [sticker rash] from the heart monitor and needs different pads
    - I'd like to go over my [normal echo results] with somebody
    - I am seeing the [heart nurse] for my regular visit and feel well
    - he is due a [valve follow-up] and walks two miles daily without trouble
    - my [angina has been quiet] for a year and I need my tablets renewed
    - he needs his [defibrillator download] as scheduled, it has never gone off
    - I want to ask when I can [stop clopidogrel] after last year's stent
    - his [murmur] is monitored every year and he has no symptoms
    - I am here to [return my heart monitor], nothing happened
    - he wants [exercise advice] now his bypass scar has healed
    - my dentist asks whether I need [antibiotic cover] for my artificial valve
    - he has [long-standing AF], well controlled, and is due his [warfarin test]
    - I need a [cardiology referral] since moving here, my heart is stable
    - his [cardiomyopathy is unchanged] and he is booked for a [repeat scan]
    - I lost my [pacemaker ID card] and need one for the airport
    - he had a hole in the heart repaired and attends for [periodic review]
    - my ablation worked and this is the [three month visit]
    - he wants to discuss a [cheaper heart pill], feeling fine on this one
    - I would like my [calcium score explained], I have no chest symptoms
    - his weight and breathing are steady and he is due [heart failure bloods]
    - I need to rebook my [annual treadmill test], no problems
    - he asks if [going on a cruise] is fine with his old heart trouble
    - my [triglycerides] need [rechecking] after six months on tablets
    - his [ticker is behaving] and he is just here for the [usual tracing]
    - I had two stents put in three years back and my [annual cardiac review] is due, I'm walking the hills with no trouble
    - he got a letter about his [pacemaker check] and needs a different day, he's been bowling twice a week and feels champion
    - my bypass was done six years ago and I want [routine follow-up] with lipid profile, daily morning walk is going on without complaints
    - I get jittery around the anniversary of my cardiac arrest and would like my [regular check] booked, no chest pain or any symptoms since
    - his angina hasn't bothered him in two years and he wonders whether he [still needs every tablet], could someone go over the list
    - my cardiologist wants a [yearly echo] for my leaky valve, nothing's changed and I still mow the yard without stopping
    - I have old heart problem, all is quiet with the medicines, I only need [six month control] and paper for travel insurance
    - the words heart failure on his notes still scare him, but his weight is steady, he sleeps flat and only needs his [scheduled bloods]
    - he feels fine and needs his [heart tablets renewed] for next month
    - I've had no chest pain for years and came for my [annual heart review]
  brief:
    - I need a [routine heart checkup]
    - he's due his [yearly heart review]
    - '[routine cardiology follow-up]'
    - I need a [statin refill]
    - his [heart is stable], needs review
    - '[annual heart check]'
    - my [heart checkup] is due
    - he needs a [routine heart appointment]
  clinical:
    - '[cardiac med refill]'
    - '[pacemaker check], asymptomatic'
    - '[lipid review]'
    - '[pre-op ECG]'
    - '[statin Rx] request'
    - stable CAD, [annual review], no CP or SOB
    - old MI, needs [fit to fly letter], well
    - controlled AF, [bisoprolol renewal], no new sx
    - '[cardiology follow-up]'
    - '[device interrogation], scheduled'
    - '[surveillance echo]'
    - '[stable IHD]'
    - '[cardiac rehab referral]'
    - '[hyperlipidemia check]'
    - '[Holter return]'
    - '[post-PCI visit], pain free'
    - '[compensated HF], NYHA I, euvolemic'
    - '[DAPT duration query], no bleeding'
    - '[prosthetic valve review], asymptomatic'
    - '[secondary prevention], remote CABG'
    - '[PPM battery check], functioning normally'
    - '[permanent AF], rate controlled, apixaban resupply'
    - '[mild MVP], interval assessment, well'
    - '[cardiology follow-up], well'
    - s/p stent last year, pain free, [prescription renewal]
  extras: [mild worry, dry skin, stiff knees, weight gain, occasional wind]

- name: low-risk sharp chest pain
  level: URGENT
  system: heart
  ages: [14, 35]
  onset: days
  pain: [3, 6]
  lay:
    - since my cold I have a [sharp catch] in my side when I cough, not breathless
    - he felt a [rib crack] in a coughing fit and it's [very sore], breathing is normal
    - my doctor thinks it's [pleurisy] and wants an x-ray today, my oxygen was fine
    - his known [pericarditis is niggling] again, he's comfortable and had a normal tracing
    - my [costochondritis] is so painful to touch that I can't sleep despite ibuprofen
    - he has a [stabbing spot] on one rib after flu and can point to it, no breathlessness
    - the clinic said my heart tests were normal but this [rib pain] needs a scan today
    - he gets a [jab under the ribs] when he sneezes or twists and tablets aren't enough
    - my [chest wall] is [really tender] after a week of coughing and it's getting worse
    - he is fit and breathing easily but has [sharp side pain] with each cough
    - I had [pleurisy] last winter and the same [scratchy pain] is back with this virus
    - his [breastbone is swollen] at one joint and [hurts to press], no sweating or faintness
    - I have [needle-like rib pain] when I cough with this bronchitis, breathing is easy
    - he felt a [pop in his ribs] sneezing and [winces] at every move, not winded
    - my [rib cartilage is inflamed] and naproxen is not touching it
    - he has a [knife-like stitch] since his chest cold, oxygen is normal
    - I [coughed so hard] that one [rib is agony] to lie on, no breathlessness
    - his doctor says the [lung lining is irritated] and wants a film today
    - my [ribs hurt sharply] to touch after a virus and I cannot work
    - he has a [fingertip-sized stabbing pain] worse on pressing, ECG was clear
    - I get [shooting pain] along one rib when I turn, keeping me awake
    - he has whooping cough and may have [cracked a rib], colour is good
    - my [Tietze syndrome] has [flared badly] with a swollen tender lump
    - he has a [piercing twinge] on laughing, [worse each day], no faintness or puffing
    - I have a [raw rubbing pain] in my side after flu, not short of breath
    - he [holds his ribs] to cough and codeine is not enough, breathing normally
    - my [sternum is very painful] when pushed, the nurse ruled out my heart
    - he [tore a rib muscle] retching and is in [a lot of pain], lungs sound clear
    - I have [sharp pinches] in my chest wall since covid, clot test was negative
    - his [rib edge clicks] and [stabs] so much he left school, no breathing trouble
    - my [side stings sharply] with each hiccup or cough, though I climb stairs fine
    - he has bad [spasms between the ribs] after a viral bug and is otherwise fit
    - the walk-in wants my [sharp tender ribs] x-rayed today, pulse and oxygen normal
    - he has a [hot jabbing pain] in one rib joint, worsening despite gel and rest
    - I've had a [jabbing pain] by my breastbone since moving flat yesterday, it's [sore to press] but I'm breathing fine
    - he has a [sharp twinge] in one spot on his chest whenever he twists or laughs, started after rowing, no dizziness or puffing
    - after viral fever I am getting [pricking pain] in side of chest on [deep breath], I can climb stairs without any breathlessness
    - I overdid the bench press and now my [chest stabs] when I push a door, Advil barely helps, no sweats or faintness
    - he sneezed hard this morning and has been [wincing] and holding [one rib] ever since, good colour and talking away normally
    - there is [pain like needle] in my chest, size of one finger, when I turn in bed, air is normal and legs not swollen
    - a week of hacking has left me with a [knifey stitch] under my left nipple that's worse today, though I walked to lectures okay
    - his [chest wall is tender] where the ribs join and it [catches] when he yawns, it's kept him off practice but he isn't short of air
    - I have a [sharp rib pain] when I cough that painkillers don't help, breath is fine
    - he has a [painful catch] in his lower ribs after bronchitis and isn't short of breath
  brief:
    - my [rib hurts sharply] when coughing
    - he has [pleurisy], breathing fine
    - '[sharp rib pain], not breathless'
    - I [cracked a rib] coughing
    - he has [sharp rib pain] coughing
    - '[pleurisy pain], breathing okay'
    - his [rib cracked] coughing, [very sore]
    - I think I have [pleurisy]
  clinical:
    - '[pleurisy], no dyspnea'
    - '[post-tussive rib pain]'
    - '[severe costochondritis]'
    - '[cough fracture] suspected'
    - '[chest wall pain], moderate'
    - '[sharp lateral rib pain] post URI, PERC negative, ECG normal'
    - '[reproducible sternal pain] 6/10, failed NSAIDs, no risk factors'
    - '[mild recurrent pericarditis], no effusion, stable, for bloods'
    - '[viral pleuritis], stable'
    - '[pleurodynia]'
    - '[intercostal neuralgia]'
    - '[Tietze flare]'
    - '[rib pain], [cough]'
    - '[acute costochondral pain]'
    - '[Bornholm disease]'
    - '[painful rib syndrome]'
    - '[pleuritic pain], D-dimer negative, sats 99'
    - '[focal rib tenderness] after bronchitis, needs CXR'
    - '[noncardiac stabbing pain], HEART score 0'
    - '[intercostal tear], 6/10, equal air entry'
    - '[MSK chest pain], uncontrolled by analgesia'
    - '[xiphodynia], moderate, normal tracing'
    - ?[rib stress fracture], no hypoxia
    - '[atypical sharp CP], reproducible, Wells 0'
    - '[viral pleurisy], stable'
    - '[focal rib pain] on coughing, equal air entry, needs CXR'
  extras: [dry cough, runny nose, poor sleep, tiredness, sore throat]

- name: routine pacemaker or heart device check
  level: ROUTINE
  system: heart
  ages: [45, 92]
  onset: none
  lay:
    - my [yearly pacemaker check] is due
    - he needs to rebook his [pacing clinic visit]
    - I lost my [pacemaker ID card]
    - he is due a [routine ICD check], no shocks
    - can I take my [pacemaker] through airport security
    - he needs help pairing his [home monitor], feels well
    - my [loop recorder download] needs booking, no symptoms
    - he has moved and needs a new [device clinic]
    - is an induction hob safe with my [pacemaker]
    - I had a pacemaker put in six years ago for blackouts, not one since, and it's time for the [annual device check]
    - his defibrillator has never fired and he feels great, he just wants to move his [device appointment] to a Friday
    - they said my battery has seven years left and I only want to know when the [next pacemaker review] should be
    - he has no chest pain, dizziness or palpitations, but wonders if he may use power tools with his [pacemaker]
    - I changed broadband and need a new adapter for the [bedside transmitter], the clinic said my heart readings were all fine
    - he had a cardiac arrest nine years ago, plays bowls every day now, and has a letter for his [regular ICD review]
    - my [pacemaker follow-up] is pending since I shifted to this city, I am walking daily with no giddiness or breathlessness
    - he is booking a cruise and would like a printout of his [pacemaker settings] to carry, it's working perfectly
    - I wore the heart monitor for a day with nothing to report and need to know where to [return the recorder]
    - he feels fine and needs his [pacemaker check] booked
    - I got a reminder for my [routine pacemaker test] and would like an appointment next month, I've had no problems with it
  brief:
    - my [pacemaker check] is due
    - he needs a [routine pacemaker check]
    - '[yearly pacemaker check]'
    - I lost my [pacemaker card]
    - he's due at [pacemaker clinic]
    - '[routine heart device check]'
    - I want to book a [pacemaker review]
    - his [pacemaker appointment] needs rebooking
  clinical: ['[routine PPM check]', '[scheduled ICD interrogation], no therapies, well', '[ILR download] due, no syncope', '[remote monitoring setup], asymptomatic', '[annual pacing review]', '[device follow-up], no cardiac sx']

- name: family history of heart disease or stroke
  level: ROUTINE
  system: heart
  ages: [20, 65]
  onset: none
  lay:
    - I'm well but [heart disease runs] in my family
    - he wants his [inherited heart risk] assessed
    - I have a [family history] of stroke, no symptoms
    - he asks if [high cholesterol] is hereditary
    - I'd like my [heart risk score] worked out
    - he was offered [family heart screening] and feels fine
    - should I be tested for [inherited clotting problems]
    - he wants his [family history] added to his record
    - can [aneurysms run in families], I feel healthy
    - my dad died of a heart attack twenty years ago and I'd like a [risk check], I've never had chest pain myself
    - his grandmother had a massive stroke long ago and he wants to know how to [lower his risk], he has no symptoms
    - my cousin was found to have a thick heart muscle and relatives were advised [routine screening], I run without any bother
    - he has never fainted or had palpitations, but an uncle's cardiac arrest years back has him asking about a [screening ECG]
    - both my parents are having sugar and BP since long, so I want a [preventive check], presently I have no problem
    - he did the family tree and found bypasses on every branch, so he'd like a [prevention chat] though he's fighting fit
    - my aunt had a brain haemorrhage before I was born and I wonder if it's [passed down], I don't even get headaches
    - his brother got a stent last year and keeps nagging him to have a [heart risk assessment], he feels completely normal
    - my mother had a lung clot decades ago and I'm curious about the [gene test], my legs and breathing are fine
    - he feels well and asks about [family heart history]
    - several of my relatives had heart trouble in later life and I'd like to discuss [my own risk], I have no symptoms
  brief:
    - heart disease [runs in my family]
    - he has a [family heart history]
    - '[family history] of stroke'
    - I want my [heart risk] assessed
    - strokes [run in his family]
    - '[inherited heart risk] question'
    - he wants [family heart screening]
    - I'm well, [family history] of heart trouble
  clinical: ['[FHx premature CAD], asymptomatic', '[CV risk assessment], father MI 20y ago', '[cascade screening] for FH, well', '[FHx CVA], no neuro sx', '[family cardiac history], for advice', '[QRISK review], positive family hx, no sx']

- name: medication review long after a heart attack, stroke or clot
  level: ROUTINE
  system: heart
  ages: [45, 90]
  onset: none
  lay:
    - my [yearly tablet review] is due, I feel well
    - he asks if he [still needs aspirin] years on
    - I'd like a [statin review], bypass was years ago
    - he wants [fewer pills] now he has recovered
    - can my [heart tablets] all be taken at breakfast
    - his [annual stroke review] is due, no new symptoms
    - I want a [cheaper blood thinner] if possible
    - he would like his [medicines in blister packs]
    - my old stent is fine, just need a [medication check]
    - I had a heart attack eleven years ago, walk five miles a day now, and wonder if I [still need every tablet]
    - he made a full recovery from his stroke eight years back and the pharmacy says his [medicines review] is overdue
    - my lung clot was six years ago, no breathlessness or bleeding since, and I'd like to discuss [staying on thinners]
    - he has had no chest pain since his triple bypass a decade ago and only wants to ask about a [generic statin]
    - my angioplasty was done long back and I am keeping very well, kindly [review the medicines] as the list is old
    - he nearly died of a coronary in his forties, but these days he's out on the allotment and just needs his [yearly pill check]
    - I rattle like a pillbox ever since my mini-stroke years ago, I feel great and would love to [simplify my prescriptions]
    - his cardiologist discharged him ages ago and said the family doctor should [go over his tablets] once a year
    - I had a valve repaired seven years ago, no swelling or dizzy spells, and got a text to book my [drug review]
    - he recovered years ago and needs a [medication review]
    - my heart attack was ten years ago and I've been well since, I'd just like the usual [review of my tablets]
  brief:
    - I need a [statin review]
    - does he [still need aspirin]
    - '[yearly heart medication review]'
    - do I [still need blood thinners]
    - his [tablet review] is due
    - '[routine blood thinner review]'
    - he's due a [heart pill review]
    - my [annual medication review] is due
  clinical: ['[annual med review], MI 10y ago, asymptomatic', '[secondary prevention review], remote CVA, no deficit', '[anticoagulant duration review], old PE, well', '[polypharmacy review], remote CABG', '[routine statin review], no sx', '[medication review], old MI, stable']
